--- Shows a strategy one player's side of a session.
local Rehearsal = require("host.bots.rehearsal")
local pieces = require("engine.bots.pieces")

---@class luamino.Observer
---@field private session luamino.Session
---@field private player integer
---@field private strategy luamino.Strategy
---@field private rules string? those that the strategy was last told
---@field private known luamino.BotPieces
---@field private rehearsal luamino.Rehearsal
---@field private has_pieces boolean? once that has been tried
local Observer = {}
Observer.__index = Observer

--- Starts the strategy on a new game.
---@param session luamino.Session
---@param player integer
---@param strategy luamino.Strategy
---@return luamino.Observer
function Observer.new(session, player, strategy)
  strategy:start(session.setup.seed, player)
  local rehearsal = Rehearsal.new(session, player)
  local self = { session = session, player = player, strategy = strategy, rehearsal = rehearsal }
  return setmetatable(self, Observer)
end

--- A number that stays the same until the active piece locks, or nil if there is none.
---@return integer?
function Observer:turn()
  return self.session:call("sight", "turn", self.player)
end

--- Whether the strategy is to pick one of the moves that the game offers, and not place a piece.
---@return boolean
function Observer:offers_moves()
  if not self.strategy.picks then return false end
  local session = self.session
  local offers = session:call("sight", "offers_moves", self.player)
  if offers ~= nil then return offers end
  if self.has_pieces == nil then
    self.has_pieces = session:peek("sight", "rehearse", self.player, "has_pieces")
  end
  return not self.has_pieces
end

--- Asks one of the questions of `engine.bots.observe`.
---@param question string
---@param argument any
---@return any
function Observer:ask(question, argument)
  local session = self.session
  local must_undo = session:call("sight", "runs_scripts", self.player)
  return (must_undo and session.peek or session.call)(
    session,
    "sight",
    question,
    self.player,
    argument
  )
end

--- Sets the strategy thinking about the active piece, or about the moves that are offered.
---@param hurried boolean whether the game goes on meanwhile
---@param is_offered boolean?
---@return luamino.Observation
function Observer:show(hurried, is_offered)
  ---@type luamino.Observation
  local observation = self:ask(is_offered and "stack" or "view", hurried)
  if observation.rules ~= self.rules then
    local rules = self:ask("rules") ---@type luamino.BotRules
    self.rules = observation.rules
    if self.session.setup.queue or self.session.setup.hold then rules.randomizer = nil end
    self.strategy:learn(rules)
    self.known = pieces.new(rules)
  end
  self.rehearsal:forget()
  self.strategy:think(observation, self.rehearsal)
  return observation
end

--- The mover of a piece that has been shown.
---@param name string
---@return luamino.Mover
function Observer:mover(name)
  return self.known.movers[name]
end

--- The shape of a piece that has been shown.
---@param name string
---@return luamino.Shape
function Observer:shape(name)
  return self.known.shapes[name]
end

return Observer
