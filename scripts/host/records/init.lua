--- The player's records: each game's result and replay, personal bests, and modes' saved progress.
--- Everything here raises a usage fault if the records cannot be read or written.
local database = require("host.records.database")
local msgpack = require("host.base.msgpack")
local progress = require("host.records.progress")
local replays = require("host.records.replays")
local text = require("host.base.text")

local records = {}

--- A game in the records.
---@class luamino.Record
---@field id integer
---@field category integer
---@field mode string
---@field title string
---@field variant string what was changed from the mode's defaults
---@field rank string "score", "time", "none" or the name of a field
---@field played_at integer seconds since 1970
---@field status "won"|"lost"|"quit"
---@field seconds number
---@field score number
---@field lines integer
---@field level integer
---@field pieces integer
---@field seed integer
---@field marks string with spaces between them
---@field merit number? higher is better; nil if the game cannot be a best
---@field best boolean
---@field headline luamino.Figure? what stands for it, if its score or its time does not

--- Games that compete with each other.
---@class luamino.Category
---@field id integer
---@field title string
---@field variant string
---@field rank string "score", "time", "none" or the name of a field
---@field games integer

---@class luamino.Outcome
---@field game luamino.Record
---@field previous_best luamino.Record?
---@field is_best boolean

--- A score of 0 is no best. Except in a race, the score settles a tie, and then the earliest wins.
local BEST = [[(SELECT b.id FROM games b JOIN categories k ON k.id = b.category
  WHERE b.category = c.id AND b.merit IS NOT NULL AND (b.merit <> 0 OR k.rank <> 'score')
  ORDER BY b.merit DESC, iif(k.rank = 'time', 0, b.score) DESC, b.id LIMIT 1)]]

--- The longest average.
local MOST_AVERAGED = 12

---@param query luamino.Sql
---@param condition string on the game `g` and its category `c`
---@return luamino.Record[]
local function select_games(query, condition, ...)
  local sql = [[SELECT g.*, c.mode, c.title, c.variant, c.rank, g.id IS %s AS best
    FROM games g JOIN categories c ON c.id = g.category WHERE %s]]
  local games = query(sql:format(BEST, condition), ...)
  for _, game in ipairs(games) do
    game.best, game.name = game.best == 1, nil
    if game.rank == "score" and game.merit == 0 then game.merit = nil end
    game.headline = game.headline
      and { value = game.headline, is_time = game.headline_is_time == 1 }
    game.headline_is_time = nil
  end
  return games
end

---@param query luamino.Sql
---@param rules string
---@return luamino.Record?
local function best_of(query, rules)
  return select_games(query, "c.rules = ? AND g.id = " .. BEST, rules)[1]
end

---@param replay luamino.Replay
---@return number?
local function merit(replay)
  local result = assert(replay.result)
  if replay.marks[1] then return nil end
  if result.merit or result.status == "quit" then return result.merit end
  if replay.about.rank == "score" then return result.score end
  return replay.about.rank == "time" and result.status == "won" and -result.seconds or nil
end

---@param query luamino.Sql
---@param replay luamino.Replay
---@return integer
local function add_category(query, replay)
  local sql = [[INSERT INTO categories (rules, mode, title, variant, rank)
    VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (rules) DO UPDATE SET title = coalesce(?, title) RETURNING id]]
  local about = replay.about
  -- A script may be in any encoding, and other readers of the database take its text for UTF-8.
  local title, variant = text.valid(about.title), text.valid(about.variant)
  -- A game taken over from a stranger's replay may claim any title.
  local new_title = not replay.marks[1] and title or nil
  return query(sql, about.rules, about.id, title, variant, about.rank, new_title)[1].id
end

---@param query luamino.Sql
---@param name string
---@param replay luamino.Replay
---@param body string? nil for a game too long for a replay, which keeps its result alone
local function add_game(query, name, replay, body)
  local sql = [[INSERT INTO games (name, category, played_at, status, seconds, score, lines, level,
    pieces, seed, marks, merit, headline, headline_is_time)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id]]
  local result = assert(replay.result)
  local headline = result.headline
  local figure = headline and headline.value
  if type(figure) == "string" then figure = text.valid(figure) end
  -- stylua: ignore
  local game = query(sql, name, add_category(query, replay), replay.played_at, result.status,
    result.seconds, result.score, result.lines, result.level, result.pieces, replay.setup.seed,
    table.concat(replay.marks, " "), merit(replay), figure,
    headline and (headline.is_time and 1 or 0))[1]
  if body then query("INSERT INTO replays VALUES (?, CAST(? AS BLOB))", game.id, body) end
end

--- Saves a game that has a result. Saving it again under the same name replaces a game that has a
--- mark, and otherwise changes nothing.
---@param name string
---@param replay luamino.Replay
---@param ledger? luamino.Ledger where its progress goes; it learns what was written
---@return luamino.Outcome
function records.add(name, replay, ledger)
  local body = replays.prepare(replay)
  local start, ending, from, to
  ---@param query luamino.Sql
  ---@return luamino.Outcome? outcome nil if the game has first to be played from `start`
  local function save(query)
    local earlier = select_games(query, "g.name = ?", name)[1]
    local is_new = not earlier or earlier.marks ~= ""
    local settlement = is_new and progress.settle(query, replay, ledger)
    -- A crash can leave the journal of a game that was saved, whose progress must not count twice.
    local is_repeat = earlier and not (ledger and ledger.to)
    local wanted = settlement and not is_repeat and settlement.start
    if wanted and not (start and msgpack.encode(start) == msgpack.encode(wanted)) then
      start = wanted
      return nil
    end
    local previous = best_of(query, replay.about.rules)
    if earlier and is_new then
      query("DELETE FROM games WHERE id = ?", earlier.id)
      query("DELETE FROM replays WHERE game = ?", earlier.id)
    end
    if is_new then add_game(query, name, replay, body) end
    if settlement then
      from, to = settlement.write(wanted and ending or nil)
    end
    local game = select_games(query, "g.name = ?", name)[1]
    return { game = game, previous_best = previous, is_best = game.best }
  end
  local outcome = database.write(save)
  while not outcome do
    ending = progress.replay_from(replay, start)
    outcome = database.write(save)
  end
  if ledger and to then
    ledger.from, ledger.to = from, to
  end
  return outcome
end

--- The best game that was played under the same rules and options.
---@param about luamino.ReplayCategory
---@return luamino.Record?
function records.best(about)
  return database.read(best_of, about.rules)
end

---@class luamino.RecordFilter
---@field mode? string
---@field category? integer
---@field best? boolean only personal bests
---@field finished? boolean only games with no mark that were played to their end
---@field after? integer only games with a greater id
---@field count integer the most to give
---@field newest? boolean give the last of them, rather than the first

--- In the order in which they were saved.
---@param filter luamino.RecordFilter
---@return luamino.Record[]
function records.games(filter)
  local condition = ([[g.id > ?1 AND %s AND %s AND %s AND %s ORDER BY g.id %s LIMIT ?4]]):format(
    filter.mode and "c.mode = ?2" or "1",
    filter.category and "g.category = ?3" or "1",
    filter.best and ("g.id IN (SELECT %s FROM categories c)"):format(BEST) or "1",
    filter.finished and "g.marks = '' AND (g.status <> 'quit' OR g.merit IS NOT NULL)" or "1",
    filter.newest and "DESC" or "ASC"
  )
  local after, mode, category = filter.after or 0, filter.mode, filter.category
  local games = database.read(select_games, condition, after, mode, category, filter.count) or {}
  table.sort(games, function(a, b)
    return a.id < b.id
  end)
  return games
end

--- The games that averages are taken of.
---@param category integer
---@return luamino.Record[]
function records.last_finished(category)
  return records.games({
    category = category,
    finished = true,
    newest = true,
    count = MOST_AVERAGED,
  })
end

--- The one played last comes first.
---@return luamino.Category[]
function records.categories()
  return database.read(function(query)
    return query([[SELECT c.id, c.title, c.variant, c.rank, count(*) AS games
      FROM games g JOIN categories c ON c.id = g.category
      GROUP BY g.category ORDER BY max(g.id) DESC]])
  end) or {}
end

--- The full ids of the modes that have been played, sorted.
---@return string[]
function records.modes()
  local modes = {}
  local rows = database.read(function(query)
    return query("SELECT DISTINCT mode FROM categories ORDER BY mode")
  end)
  for i, row in ipairs(rows or {}) do
    modes[i] = row.mode
  end
  return modes
end

---@param game integer
---@return luamino.Replay?
function records.replay(game)
  return database.read(replays.get, game)
end

--- What a game's definitions have saved, for `setup.progress`.
---@param info luamino.Info
---@param ledger? luamino.Ledger the game's, if that is at hand
---@return luamino.Progress
function records.progress(info, ledger)
  ledger = ledger or progress.ledger(info)
  return ledger and database.read(progress.read, ledger, info.id) or {}
end

return records
