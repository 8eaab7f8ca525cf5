--- The daily challenge: one game for each date in UTC, and the player's results in it. Those are
--- found among the records by their seed, so nothing more is stored.
local database = require("host.records.database")
local records = require("host.records")

local daily = {}

local DAY = 24 * 60 * 60

--- By the day of the week, from Sunday. A change here would break every player's streak.
local WEEK = {
  { mode = "marathon", lines = 50 },
  { mode = "sprint" },
  { mode = "ultra" },
  { mode = "dig" },
  { mode = "four_wide", lines = 40 },
  { mode = "sprint", lines = 100 },
  { mode = "pentomino" },
}

---@class luamino.DailyChallenge
---@field date string such as "2031-04-09"
---@field game luamino.ModGame

---@param time integer seconds since 1970
---@return luamino.DailyChallenge
function daily.challenge(time)
  local date = os.date("!*t", time)
  local plan, seed = WEEK[date.wday], date.year * 10000 + date.month * 100 + date.day
  return {
    date = ("%04d-%02d-%02d"):format(date.year, date.month, date.day),
    game = { mode = plan.mode, seed = seed, options = { lines = plan.lines } },
  }
end

--- How long it is until the next challenge.
---@param time integer
---@return integer seconds
function daily.time_left(time)
  return DAY - time % DAY
end

--- Whether a game is the challenge of the day on which it was begun.
---@param game { mode: string, variant: string, seed: integer, played_at: integer }
---@return boolean
function daily.is_challenge(game)
  local wanted = daily.challenge(game.played_at).game
  local lines = (wanted.options or {}).lines
  return game.seed == wanted.seed
    and game.mode == wanted.mode
    and game.variant == (lines and "lines=" .. lines or "")
end

--- The id of the best game of each day's challenge that was begun on that day, by days since 1970.
--- Its seed is known, so it has no merit in the records.
---@param query luamino.Sql
---@return table<integer, integer>
local function bests_by_day(query)
  local sql = [[SELECT g.id, g.played_at, g.seed, c.mode, c.variant
    FROM games g JOIN categories c ON c.id = g.category
    WHERE g.seed BETWEEN 19700101 AND 99991231 AND g.marks IN ('', 'known_seed')
      AND iif(c.rank = 'time', g.status = 'won', g.status <> 'quit' AND g.score > 0)
      AND g.seed = CAST(strftime('%Y%m%d', g.played_at, 'unixepoch') AS INTEGER)
    ORDER BY iif(c.rank = 'time', g.seconds, -g.score), g.id]]
  local bests = {}
  for _, row in ipairs(query(sql)) do
    local day = row.played_at // DAY
    if daily.is_challenge(row) then bests[day] = bests[day] or row.id end
  end
  return bests
end

--- Raises a usage fault if the records cannot be read.
---@param time integer
---@return luamino.Record? best of that day
---@return integer streak the days in a row with a result. A day does not break it until it is over
function daily.standing(time)
  local bests, today, streak = database.read(bests_by_day) or {}, time // DAY, 0
  local latest = bests[today] and today or today - 1
  while bests[latest - streak] do
    streak = streak + 1
  end
  return bests[today] and records.games({ after = bests[today] - 1, count = 1 })[1], streak
end

return daily
