--- Works out, a little at a time, what a bot would do in a game that a person is playing.
local Observer = require("host.bots.observer")
local Scripted = require("host.bots.scripted")

---@class luamino.Advice
---@field cells luamino.Point[] where the piece should lock
---@field hold boolean whether to hold first
---@field spin luamino.Spin

---@class luamino.BotHints
---@field advice luamino.Advice? for the active piece, once there is any
---@field private strategy luamino.Strategy
---@field private session luamino.Session?
---@field private observer luamino.Observer
---@field private observation luamino.Observation? while the bot is thinking about it
---@field private is_stale boolean
local BotHints = {}
BotHints.__index = BotHints

---@param id string a bot
---@param options? table<string, luamino.OptionValue>
---@return luamino.BotHints
function BotHints.new(id, options)
  return setmetatable({ strategy = Scripted.new(id, options), is_stale = true }, BotHints)
end

--- Drops the advice, as the piece or the stack has changed.
function BotHints:forget()
  self.is_stale, self.advice, self.observation = true, nil, nil
end

--- Thinks for one slice of work, if there is need.
---@param session luamino.Session under the installed engine
---@return boolean busy whether there is more to do
function BotHints:update(session)
  if session ~= self.session then
    self.session, self.observer = session, Observer.new(session, 1, self.strategy)
    self:forget()
  end
  if self.is_stale and self.observer:turn() then
    self.is_stale, self.observation = false, self.observer:show(false)
  end
  local observation = self.observation
  local choices = observation and self.strategy:poll(false)
  if not (observation and choices) then return observation ~= nil end
  local best = choices[1]
  if best then
    local mover = self.observer:mover(best.hold and observation.swapped.name or observation.piece)
    local spin = select(4, mover:unpack(best.placement))
    self.advice = { cells = mover:cells(best.placement), hold = best.hold, spin = spin }
  end
  self.observation = nil
  return false
end

return BotHints
