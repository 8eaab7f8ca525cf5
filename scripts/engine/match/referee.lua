--- Runs a match: makes each round's games, steps them together and judges the result. Each game
--- counts time from the start of its round; the referee, from the start of the match.
local Loader = require("engine.load.loader")
local Location = require("engine.util.location")
local core = require("luamino.core")
local environment = require("engine.load.environment")
local games = require("engine.game")
local garbage = require("engine.match.garbage")
local host = require("luamino.host")
local knock_outs = require("engine.match.knock_outs")
local loop = require("engine.game.loop")
local mode_kind = require("engine.load.kinds.mode")
local schema = require("engine.util.schema")
local shared_well = require("engine.game.shared_well")
local targeting = require("engine.match.targeting")

local FRAME, NEVER = core.FRAME, core.NEVER
local NONE = {}

--- Of the pause between rounds, the first part shows the result and the rest the new boards.
local RESULT_PART = 0.5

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

--- The settings by which a game sends and takes garbage.
---@param player luamino.Player
---@return table
function Referee:link(player)
  local lock
  return schema.record(mode_kind.fields)({
    on_lock = function(_, made)
      lock = made
    end,
    on_clear = function(_, clear)
      garbage.attack(self, player, clear)
    end,
    on_finish = function()
      garbage.release(self, player)
    end,
    steps = {
      spawn = function(game, inherited, piece)
        garbage.release(self, player)
        if lock then garbage.raise(self, player, lock.chain > 0) end
        lock = nil
        targeting.review(self, player)
        return inherited(game, piece)
      end,
    },
  }, Location.root())
end

--- What the setup says of the mode, which does not hold for a board that plays another.
-- stylua: ignore
local OF_THE_MODE = {
  "pieces", "rotation", "randomizer", "scoring", "with", "options", "vars", "progress", "board",
  "queue", "hold", "stage",
}

--- The setup of one board's game.
---@param number integer
---@return luamino.Setup
function Referee:setup_for(number)
  local entrants = self.setup.players or {}
  local entrant, first = entrants[number] or {}, entrants[self.wells[number]] or {}
  local setup = schema.join(self.setup, { handling = entrant.handling, mode = first.mode })
  for _, name in ipairs(setup.mode ~= self.setup.mode and OF_THE_MODE or {}) do
    setup[name] = nil
  end
  return setup
end

--- Calls a function with the games of each well that is shared.
---@param act fun(games: luamino.Game[])
function Referee:each_shared_well(act)
  local by_well = {}
  for number, player in ipairs(self.match.players) do
    by_well[self.wells[number]] = by_well[self.wells[number]] or {}
    table.insert(by_well[self.wells[number]], player.game)
  end
  for _, together in pairs(by_well) do
    if together[2] then act(together) end
  end
end

--- Gives each player a new game, with its own copy of every script and its own time to load them.
function Referee:make_games()
  for _, player in ipairs(self.match.players) do
    host.renew()
    local loader, setup = Loader.new(), self:setup_for(player.number)
    local mode = games.mode_of(loader, setup)
    local own, added = mode.settings.with or {}, loader:get("match", self.setup.match).settings.with
    local with = table.move(added or {}, 1, #(added or {}), #own + 1, schema.join(own))
    mode = schema.join(mode, { settings = schema.merge(mode.settings, nil) })
    mode.settings.with = with
    player.game, player.incoming, player.vars =
      games.new(loader, setup, mode, self:link(player)), {}, {}
    player.knock_outs, player.place, player.knocked_out_by = 0, nil, nil
    player.strategy, player.target, player.by_hand = (self.strategies or {})[1], nil, nil
    self.runs[player.number] = player.game.internal
    player.game.internal.base_attack = garbage.base_attack(self)
    player.game.internal.link = {
      take = function()
        garbage.raise(self, player, false)
      end,
      release = function()
        garbage.release(self, player)
      end,
      count = function()
        return garbage.count(player, self.match.time)
      end,
    }
    -- What is sent to a well waits for all who play in it.
    player.incoming = self.match.players[self.wells[player.number]].incoming
  end
  self:each_shared_well(shared_well.join)
end

--- What one board does must not reach another before the news of it can have crossed the network.
--- So garbage waits at least that long, and the countdown to a round lasts twice as long.
function Referee:allow_for_latency()
  local rate = self.match.players[1].game.internal.settings.timing.rate
  local frames = math.ceil((self.setup.latency or 0) * rate)
  self.match.latency = frames
  self.garbage = schema.join(self.garbage, { delay = math.max(self.garbage.delay or 0, frames) })
  self.pause = math.max(self.rules.pause or 180, 2 * frames / (1 - RESULT_PART))
end

--- For each player, the first player who is in the same well.
---@param given integer[]|false|nil the match's `wells`
---@param count integer of players
---@return integer[] wells
---@return boolean is_coop
local function wells_of(given, count)
  local wells, firsts, is_coop = {}, {}, true
  for number = 1, count do
    local name = given and given[(number - 1) % #given + 1] or number
    firsts[name] = firsts[name] or number
    wells[number], is_coop = firsts[name], is_coop and firsts[name] == 1
  end
  return wells, is_coop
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
  local wells, is_coop = wells_of(rules.wells, count)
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
  self:make_games()
  self:allow_for_latency()
  return self
end

--- The first round of player 1 has the match's own seed, and so the pieces of a game alone.
---@param number integer
---@return integer
function Referee:seed_for(number)
  local round, side =
    self.match.round,
    self.rules.same_pieces == false and number or self.match.players[number].game.lane
  if round == 1 and side == 1 then return self.setup.seed end
  return core.hash(("<i8i8i8"):pack(self.setup.seed, round, side))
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
    local setup = self:setup_for(player.number)
    games.start(player.game, schema.join(setup, { seed = self:seed_for(player.number) }))
    garbage.handicap(self, player)
  end
  self:each_shared_well(shared_well.share)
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

--- Those who take the round, or nil while it goes on. Reaching the mode's goal takes it, and of
--- several who do at once, the highest score. Otherwise it is the last one playing.
---@param players luamino.Player[]
---@return luamino.Player[]?
local function round_winners(players)
  local best, playing, last, latest = {}, {}, {}, -NEVER
  for _, player in ipairs(players) do
    local game = player.game
    if game.status == "won" then
      if not best[1] or game.score > best[1].game.score then best = {} end
      if not best[1] or game.score == best[1].game.score then table.insert(best, player) end
    elseif game.status == "playing" then
      table.insert(playing, player)
    else
      if game.internal.now > latest then
        last, latest = {}, game.internal.now
      end
      if game.internal.now == latest then table.insert(last, player) end
    end
  end
  return best[1] and best or not playing[2] and (playing[1] and playing or last) or nil
end

--- Ends the match if anyone has won enough rounds.
function Referee:judge_match()
  local leaders = {}
  for _, player in ipairs(self.match.players) do
    local is_first = self.wells[player.number] == player.number
    if is_first and player.wins >= self.rounds then leaders[#leaders + 1] = player.number end
  end
  if not (leaders[1] or self.is_coop) then return end
  self.winner = not leaders[2] and leaders[1] or nil
  self.is_over, self.own_due = true, NEVER
  if self.winner == 1 and self.setup.stage then
    self.acting = self.match.players[1].game
    require("engine.game.stage").award(self.acting, self.now)
  end
end

--- The status of the match, as a player sees it.
---@param number integer
---@return "playing"|"won"|"lost"
function Referee:status_of(number)
  return not self.is_over and "playing" or self.winner == self.wells[number] and "won" or "lost"
end

--- Ends the round if it is decided. A drawn round counts for all who drew, so every match ends.
function Referee:judge_round()
  local firsts = {}
  for number, player in ipairs(self.match.players) do
    if self.wells[number] == number then firsts[#firsts + 1] = player end
  end
  local winners = round_winners(firsts)
  if self.is_coop and firsts[1].game.status == "lost" then winners = {} end
  if not winners then return end
  local outcomes, now = {}, self.now
  for _, player in ipairs(winners) do
    outcomes[player.number] = winners[2] and "draw" or "won"
  end
  for _, player in ipairs(self.match.players) do
    outcomes[player.number] = outcomes[self.wells[player.number]] or "lost"
    if outcomes[player.number] ~= "lost" then player.wins = player.wins + 1 end
    player.place = outcomes[player.number] ~= "lost" and 1
      or self.match.players[self.wells[player.number]].place
      or #winners + 1
    self:act(player, now, loop.interrupt, now - self.origin, function(game)
      game:finish(outcomes[player.number] == "lost" and "lost" or "won", "round")
    end)
  end
  self.outcomes, self.news = outcomes, {}
  self.own_due = (now // FRAME + 1 + math.floor(self.pause * RESULT_PART)) * FRAME - 1
  self:judge_match()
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
  self.origin = self.now + 1 + (pause - math.floor(pause * RESULT_PART)) * FRAME
  self:make_games()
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
      self[self.outcomes and "next_round" or "judge_round"](self)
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
