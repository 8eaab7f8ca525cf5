--- The entry points by which `host.game.session` plays a match. They are those of entries/game.lua,
--- and answer for the player in the seat, with the rest under `match`. The state is always player
--- 1's, so that it is the same wherever the match is seen from. Actions of players other than 1
--- are as "2:left".
local Referee = require("engine.match.referee")
local boards = require("engine.match.boards")
local core = require("luamino.core")
local garbage = require("engine.match.garbage")
local schema = require("engine.util.schema")
local state = require("engine.output.state")
local targeting = require("engine.match.targeting")
local verify_player = require("engine.match.verify_player")
local view = require("engine.output.view")

local entries = {}

---@type luamino.Referee
local referee

--- Player 1's game, for other entry points of the same rules state.
---@return luamino.Game
function entries.current()
  return referee.match.players[1].game
end

---@return integer due
---@return string status
local function outcome()
  return referee:due(), referee:status_of(referee.seat)
end

---@param setup luamino.Setup
---@return luamino.Info
function entries.load(setup)
  referee = Referee.new(setup)
  local info, definition = view.info(entries.current()), referee.definition
  local mode_title = info.title
  targeting.add_actions(referee, info.actions)
  info.script = definition.place.script
  -- With nobody to beat, or in a campaign, it is the mode that is played, and ranked.
  if not (referee.is_coop or info.stage) then
    info.rank, info.title = "none", definition.about.title or definition.name
  end
  info.scene = view.scene_name(definition.settings.scene) or info.scene
  info.match = {
    id = definition.id,
    title = definition.about.title or definition.name,
    mode_title = mode_title,
    players = #referee.match.players,
    rounds = referee.rounds,
    wells = definition.settings.wells and referee.wells or nil,
    is_coop = referee.is_coop or nil,
    is_usual = entries.current().internal.mode.about.match == definition.name or nil,
  }
  for number, player in ipairs(referee.match.players) do
    if boards.setup_for(referee, number).mode ~= boards.setup_for(referee, 1).mode then
      local own = view.info(player.game)
      targeting.add_actions(referee, own.actions)
      info.match.boards = info.match.boards or {}
      info.match.boards[number] = {
        title = own.title,
        actions = own.actions,
        sampled = own.sampled,
        width = own.width,
        rows = own.rows,
      }
    end
  end
  return info
end

---@param setup luamino.Setup
---@param listens boolean
function entries.start(setup, listens)
  referee.setup = setup
  entries.seat(setup.seat)
  referee:listen(listens)
  referee:start_round()
  return outcome()
end

--- Says from whose side the match is seen.
---@param number integer?
function entries.seat(number)
  referee.seat = referee.match.players[number] and number or 1
  return outcome()
end

--- Plays on with inputs that are not all known yet, until the host restores a snapshot. No board
--- runs past its horizon, and the referee waits.
---@param horizons integer[] for each player
function entries.predict(horizons)
  referee.horizons = horizons
  return outcome()
end

--- Of what `state.hash` leaves out.
---@return integer
function entries.digest()
  return require("engine.match.digest")(referee)
end

---@param limit integer
function entries.advance(limit)
  return referee:advance(limit), referee:status_of(referee.seat)
end

---@param time integer
---@param action string
---@param down boolean
function entries.input(time, action, down)
  local number, name = action:match("^(%d%d?):(.*)$")
  local player = referee.match.players[tonumber(number) or 1]
  if player then referee:input(time, player, name or action, down) end
  return outcome()
end

---@param listens boolean
---@return luamino.Event[]
function entries.events(listens)
  return referee:listen(listens)
end

---@return boolean active whether the player in the seat has an active piece
---@return integer pieces the most that anyone has locked in the match
function entries.glance()
  local pieces = 0
  for number, player in ipairs(referee.match.players) do
    pieces = math.max(pieces, referee.earlier[number].pieces + player.game.pieces)
  end
  return referee.match.players[referee.seat].game.piece ~= nil, pieces
end

---@param question string
---@param number integer
---@return any ...
function entries.sight(question, number, ...)
  local player = referee.match.players[number]
  if question == "due" then
    return player.game.status == "playing" and player.game.internal.due + referee.origin or nil
  end
  if question == "position" then return require("engine.bots.position").take(referee, player) end
  if question == "assume" then
    return require("engine.bots.position").assume(referee, player, ...)
  end
  local answer = table.pack(require("engine.bots.observe")[question](player.game, ...))
  if question == "view" then answer[1].incoming = garbage.rows(player, 0) end
  return table.unpack(answer, 1, answer.n)
end

--- The time that is shown, which stops when the match does.
---@param now integer
---@return integer
local function shown(now)
  return referee.is_over and referee.now + 1 or now
end

--- What the view and the state both say of a player.
---@param player luamino.Player
---@param now integer
---@return table
local function standing(player, now)
  verify_player(referee, player)
  local number, entrants = player.number, referee.setup.players or {}
  local incoming, ready = garbage.rows(player, (shown(now) - referee.origin) / core.FRAME)
  return {
    name = entrants[number] and entrants[number].name,
    wins = player.wins,
    incoming = incoming,
    ready = ready,
    sent = referee.earlier[number].attack + player.game.attack,
    outcome = referee.outcomes and referee.outcomes[number],
    place = player.place,
    knock_outs = player.knock_outs,
    knocked_out_by = player.knocked_out_by and player.knocked_out_by.number,
    target = not player.place and player.target and player.target.number or nil,
    strategy = not player.by_hand and player.strategy or nil,
  }
end

--- It differs whenever a player's standing or board does, but for what time alone changes.
---@param player luamino.Player
---@param now integer
---@return integer
local function stamp_of(player, now)
  verify_player(referee, player)
  local stamp, incoming = referee.stamps[player.number] + player.knock_outs, player.incoming
  stamp = stamp * 67 + (player.place or 0)
  stamp = stamp * 67 + (player.target and player.target.number or 0)
  local time = incoming[1] and (shown(now) - referee.origin) / core.FRAME
  for i = 1, #incoming do
    local ready_at = incoming[i].time
    stamp = stamp * 4099 + 4 * #incoming[i].holes + (ready_at <= time and 1 or 0)
    stamp = stamp + (ready_at == math.huge and 2 or 0)
  end
  return stamp
end

--- Puts the match's status in the place of a player's.
---@param described table
---@param number integer
local function conclude(described, number)
  described.status = referee:status_of(number)
  if not referee.is_over then described.reason = nil end
  if referee.is_over and not (referee.winner or referee.is_coop) then described.reason = "draw" end
end

---@param now integer
---@param plain? boolean give nothing rather than run a script
---@param omits? luamino.Omitted
---@param known? (integer|false)[] by player, the stamp of a standing that the host can use again
---@return luamino.View? view with false for each such standing that has not changed
function entries.view(now, plain, omits, known)
  if plain and referee.definition.settings.scene_data then return nil end
  local players, seat = {}, referee.seat
  for number, player in ipairs(referee.match.players) do
    local stamp = stamp_of(player, now)
    players[number] = not (known and known[number] == stamp and number ~= seat) and stamp
    if plain and players[number] and view.runs_scripts(player.game) then return nil end
  end
  for number, player in ipairs(referee.match.players) do
    if players[number] then
      if not plain then referee.acting = player.game end
      local described = standing(player, now)
      local reached = referee.horizons and math.min(now, referee.horizons[number]) or now
      described.stamp, described.attacks = players[number], garbage.describe(referee, player)
      described.view = view.of(player.game, reached - referee.origin, omits)
      described.view.plain, players[number] = not view.runs_scripts(player.game) or nil, described
    end
  end
  local own = players[seat].view
  players[seat].view, own.plain = nil, nil
  conclude(own, seat)
  own.match = {
    seat = seat,
    round = referee.match.round,
    starts_in = math.max(0, referee.origin - now),
    winner = referee.winner,
    players = players,
  }
  if omits ~= "scripts" then
    own.match.scene_data = view.scene_data(referee.definition.settings.scene_data, referee.match)
  end
  return own
end

--- Raises whatever error `view` would.
---@param now integer
---@param plain? boolean give false rather than run a script
---@return boolean
function entries.try_view(now, plain)
  return entries.view(now, plain) ~= nil
end

--- Of every board's hash, wins and waiting rows.
---@param players table[]
---@return string
local function hash(players)
  local parts = {}
  for number, player in ipairs(referee.match.players) do
    parts[#parts + 1] = ("<s1BI4"):pack(players[number].hash, player.wins, #player.incoming)
    for _, attack in ipairs(player.incoming) do
      parts[#parts + 1] = ("<ds2"):pack(attack.time, string.char(table.unpack(attack.holes)))
    end
  end
  return ("%016x"):format(core.hash(table.concat(parts)))
end

---@param now integer
---@param plain? boolean give nothing rather than run a script
---@return luamino.State?
function entries.state(now, plain)
  local players, first = {}, nil
  for number, player in ipairs(referee.match.players) do
    if plain and view.reading_runs_scripts(player.game) then return nil end
    local own = state.of(player.game, now - referee.origin)
    first = first or own
    players[number] = schema.join(own, standing(player, now))
    players[number].mode, players[number].seed = nil, nil
  end
  conclude(first, 1)
  first.seed, first.hash = referee.setup.seed, hash(players)
  first.frames = (math.max(0, shown(now)) + core.FRAME - 1) // core.FRAME
  first.match = {
    id = referee.definition.name,
    seat = referee.setup.seat,
    round = referee.match.round,
    winner = referee.winner,
    players = players,
  }
  return first
end

return entries
