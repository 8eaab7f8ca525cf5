--- Runs a match: steps its games together, round by round. Each game counts time from the start of
--- its round; the referee, from the start of the match.
local Loader = require("engine.load.loader")
local Location = require("engine.util.location")
local boards = require("engine.match.boards")
local core = require("luamino.core")
local environment = require("engine.load.environment")
local games = require("engine.game")
local garbage = require("engine.match.garbage")
local judge = require("engine.match.judge")
local knock_outs = require("engine.match.knock_outs")
local loop = require("engine.game.loop")
local schema = require("engine.util.schema")
local shared_well = require("engine.game.shared_well")
local targeting = require("engine.match.targeting")
local verify_player = require("engine.match.verify_player")

local FRAME, NEVER = core.FRAME, core.NEVER
local NONE = {}

---@class luamino.Referee
---@field definition luamino.Loaded
---@field rules table the definition's settings
---@field garbage table those under `garbage`
---@field place luamino.Location
---@field match luamino.Contest what scripts see
---@field setup luamino.Setup
---@field rounds integer
---@field wells integer[] for each player, the first player who is in the same well
---@field is_coop boolean whether all are in one
---@field earlier { attack: integer, pieces: integer }[] each player's, in past rounds
---@field spare_attack integer[] each player's hundredths of a row, left over by a handicap
---@field outcomes string[]? each player's, once this round is over
---@field is_over boolean
---@field strategies string[]? those of the match's `targeting`
---@field news { due: integer, out: luamino.Player }[] knock-outs that have yet to be announced
---@field games luamino.Game[] by player, where no script can change them
---@field runs luamino.Run[] of each player's game
---@field stamps integer[] for each player, a hash of all that has moved their board
---@field seat integer the player whose events come as they are; it changes nothing in the match
---@field horizons integer[]? while the match is predicted, the time at which each board stops
---@field pause number frames between rounds
---@field winner integer?
---@field origin integer when this round began, or will
---@field now integer
---@field own_due integer when the referee next acts: to judge, or to set the next round's boards
---@field acting luamino.Game the one whose scripts are running
---@field events luamino.Event[]?
local Referee = {}
Referee.__index = Referee

--- What one board does must not reach another before the news of it can have crossed the network.
--- So garbage waits at least that long, and the countdown to a round lasts twice as long.
function Referee:allow_for_latency()
  local rate = self.match.players[1].game.internal.settings.timing.rate
  local frames = math.ceil((self.setup.latency or 0) * rate)
  self.match.latency = frames
  self.garbage = schema.join(self.garbage, { delay = math.max(self.garbage.delay or 0, frames) })
  self.pause = math.max(self.rules.pause or 180, 2 * frames / (1 - judge.RESULT_PART))
end

--- Loads a match, with the games of its first round.
---@param setup luamino.Setup
---@return luamino.Referee
function Referee.new(setup)
  local definition, place = Loader.new():get("match", setup.match), Location.root()
  local rules = definition.settings
  local fields = require("engine.load.kinds.match").fields
  local usual = rules.players or rules.wells and #rules.wells or 2
  local count = fields.players(setup.players and #setup.players or usual, place:at("players"))
  local rounds = fields.rounds(setup.rounds or rules.rounds or 2, place:at("rounds"))
  place:raise()
  local wells, is_coop = boards.wells_of(rules.wells, count)
  local self = setmetatable({
    wells = wells,
    is_coop = is_coop,
    definition = definition,
    rules = rules,
    garbage = rules.garbage or {},
    place = definition.place,
    match = { players = {}, round = 1, time = 0, latency = 0, vars = {} },
    strategies = targeting.strategies(definition),
    news = {},
    games = {},
    runs = {},
    stamps = {},
    setup = setup,
    rounds = is_coop and 1 or rounds,
    earlier = {},
    spare_attack = {},
    is_over = false,
    seat = 1,
    origin = 0,
    now = -NEVER,
    own_due = NEVER,
  }, Referee)
  for number = 1, count do
    local player = { number = number, wins = 0 } ---@type table
    self.match.players[number] = player
    self.earlier[number], self.stamps[number] = { attack = 0, pieces = 0 }, 0
  end
  boards.make_games(self)
  self:allow_for_latency()
  return self
end

--- Moves a game's events to the match's.
---@param player luamino.Player
function Referee:gather(player)
  local run, events = player.game.internal, self.events
  if events and run.events and not run.events[1] then return end
  for _, event in ipairs(events and run.events or NONE) do
    event.time = self.now
    if player.number ~= self.seat then
      event = { type = "opponent", time = self.now, player = player.number, event = event }
    end
    events[#events + 1] = event
  end
  run.events = events ~= nil and {}
end

--- Keeps events from now on, or does not. Returns those so far.
---@param listens boolean
---@return luamino.Event[]
function Referee:listen(listens)
  local events = self.events or {}
  self.events = listens and {} or nil
  for _, player in ipairs(self.match.players) do
    self:gather(player)
  end
  return events
end

--- Seeds the games of this round.
function Referee:start_round()
  self.outcomes, self.match.time, self.news = nil, 0, {}
  for _, player in ipairs(self.match.players) do
    self:gather(player)
    local setup = boards.setup_for(self, player.number)
    games.start(player.game, schema.join(setup, { seed = boards.seed_for(self, player.number) }))
    garbage.handicap(self, player)
  end
  boards.each_shared_well(self, shared_well.share)
  self.acting = self.match.players[1].game
  environment.set_random(function()
    return self.acting:random("script")
  end)
  for _, hook in ipairs(self.rules.on_round or {}) do
    hook(self.match)
  end
  for _, player in ipairs(self.match.players) do
    self:act(player, self.now, loop.interrupt, -NEVER, function()
      targeting.review(self, player)
    end)
  end
end

--- Has the others in a player's well take in what that player has done. They may do something in
--- turn, such as end the game, so the news goes round again if they have.
---@param player luamino.Player
function Referee:tell_partners(player)
  local game, status = player.game, player.game.status
  for number, other in ipairs(self.match.players) do
    local is_partner = other ~= player and self.wells[number] == self.wells[player.number]
    if is_partner and other.game.status == "playing" then
      self.acting = other.game
      loop.interrupt(other.game, self.now - self.origin, function(its)
        shared_well.follow(its, game)
      end)
      self:gather(other)
      self:stamp(other, self.now)
      local has_changed = other.game.status ~= status or other.game.score ~= game.score
      if has_changed then return self:tell_partners(other) end
    end
  end
end

--- Notes that a board has changed. The same changes give the same stamp, even after a rollback.
---@param player luamino.Player
---@param cause integer
function Referee:stamp(player, cause)
  self.stamps[player.number] = (self.stamps[player.number] ~ cause) * 0x100000001b3 + 1
end

--- Calls a function of `engine.game.loop` on a player's game.
---@param player luamino.Player
---@param time integer
---@param step fun(game: luamino.Game, ...)
function Referee:act(player, time, step, ...)
  local game = player.game
  if not game or game ~= self.games[player.number] then verify_player(self, player) end
  self.now, self.acting = time, game
  if time > self.origin then self.match.time = (time - self.origin) / FRAME end
  step(game, ...)
  self:gather(player)
  self:stamp(player, time)
  if game.internal.partners and time >= self.origin - 1 then self:tell_partners(player) end
  -- Judging waits for all else that happens in this tick, so that no board has an edge.
  if game.status == "playing" then return end
  self.own_due = math.max(time, self.origin)
  if game.status == "lost" and not player.place then knock_outs.note(self, player) end
end

--- The status of the match, as a player sees it.
---@param number integer
---@return "playing"|"won"|"lost"
function Referee:status_of(number)
  return not self.is_over and "playing" or self.winner == self.wells[number] and "won" or "lost"
end

--- Keys that are held stay held, as they do through the first countdown.
function Referee:next_round()
  local held, pause = {}, self.pause
  for number, player in ipairs(self.match.players) do
    local game, earlier = player.game, self.earlier[number]
    earlier.attack, earlier.pieces = earlier.attack + game.attack, earlier.pieces + game.pieces
    held[number] = game.down
  end
  self.match.round = self.match.round + 1
  self.origin = self.now + 1 + (pause - math.floor(pause * judge.RESULT_PART)) * FRAME
  boards.make_games(self)
  self:start_round()
  for number, player in ipairs(self.match.players) do
    for action, down in pairs(held[number]) do
      if down then self:act(player, self.now, loop.input, self.now - self.origin, action, true) end
    end
  end
end

--- When the next timer is due, and whose it is; the referee's own comes last at equal times.
--- In a prediction the referee never judges, so no round ends or begins only to be taken back.
---@return integer due
---@return luamino.Player?
function Referee:due()
  local least, owner, horizons, runs, origin = NEVER, nil, self.horizons, self.runs, self.origin
  for number = 1, #runs do
    local its = runs[number].due
    if its < least and (not horizons or its + origin < horizons[number]) then
      least, owner = its, number
    end
  end
  local due, own = owner and least + origin or NEVER, horizons and NEVER or self.own_due
  if self.news[1] and self.news[1].due < own then own = self.news[1].due end
  if own < due then return own end
  return due, self.match.players[owner]
end

--- Runs every board's timers that are due before `limit`, in order of time.
---@param limit integer
---@return integer due
function Referee:advance(limit)
  local due, player = self:due()
  while due < limit do
    if player then
      self:act(player, due, loop.advance, due - self.origin + 1)
    elseif self.news[1] and self.news[1].due == due and (self.horizons or due < self.own_due) then
      knock_outs.announce(self)
    else
      self.now, self.own_due = due, NEVER
      local act = self.outcomes and Referee.next_round or judge.round
      act(self)
    end
    due, player = self:due()
  end
  return due
end

--- Takes a player's press or release. The timers before it must have run.
---@param time integer
---@param player luamino.Player
---@param action string
---@param down boolean
function Referee:input(time, player, action, down)
  local game = player.game
  self:stamp(player, core.hash(action) + (down and 1 or 0))
  if self.strategies and targeting.input(self, time, player, action, down) then return end
  if game.status == "playing" then
    self:act(player, time, loop.input, time - self.origin, action, down)
  elseif game.down[action] ~= nil then
    game.down[action] = down
  end
end

return Referee
