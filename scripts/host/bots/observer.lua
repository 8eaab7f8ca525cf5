--- Shows a brain one player's side of a session.
local pieces = require("engine.bots.pieces")

---@class luamino.Eyes
---@field private session luamino.Session
---@field private player integer
---@field private brain luamino.Brain
---@field private rules string? those that the brain was last told
---@field private known luamino.BotPieces
local Eyes = {}
Eyes.__index = Eyes

--- Starts the brain on a new game.
---@param session luamino.Session
---@param player integer
---@param brain luamino.Brain
---@return luamino.Eyes
function Eyes.new(session, player, brain)
  brain:start(session.setup.seed, player)
  return setmetatable({ session = session, player = player, brain = brain }, Eyes)
end

--- A number that stays the same until the active piece locks, or nil if there is none.
---@return integer?
function Eyes:turn()
  return self.session:call("sight", "turn", self.player)
end

--- Asks one of the questions of `engine.bots.observe`.
---@param question string
---@param argument any
---@return any
function Eyes:ask(question, argument)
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

--- Sets the brain thinking about the active piece.
---@param hurried boolean whether the game goes on meanwhile
---@return luamino.Sight
function Eyes:show(hurried)
  local sight = self:ask("view", hurried) ---@type luamino.Sight
  if sight.rules ~= self.rules then
    local rules = self:ask("rules") ---@type luamino.BotRules
    self.rules = sight.rules
    if self.session.setup.queue or self.session.setup.hold then rules.randomizer = nil end
    self.brain:learn(rules)
    self.known = pieces.new(rules)
  end
  self.brain:think(sight)
  return sight
end

--- The mover of a piece that has been shown.
---@param name string
---@return luamino.Mover
function Eyes:mover(name)
  return self.known.movers[name]
end

return Eyes
