--- Works out, a little at a time, what a bot would do in a game that a person is playing.
local Eyes = require("host.bots.observer")
local Scripted = require("host.bots.scripted")

---@class luamino.Advice
---@field cells luamino.Point[] where the piece should lock
---@field hold boolean whether to hold first
---@field spin luamino.Spin

---@class luamino.Adviser
---@field advice luamino.Advice? for the active piece, once there is any
---@field private brain luamino.Brain
---@field private session luamino.Session?
---@field private eyes luamino.Eyes
---@field private sight luamino.Sight? while the bot is thinking about it
---@field private is_stale boolean
local Adviser = {}
Adviser.__index = Adviser

---@param id string a bot
---@param options? table<string, luamino.OptionValue>
---@return luamino.Adviser
function Adviser.new(id, options)
  return setmetatable({ brain = Scripted.new(id, options), is_stale = true }, Adviser)
end

--- Drops the advice, as the piece or the stack has changed.
function Adviser:forget()
  self.is_stale, self.advice, self.sight = true, nil, nil
end

--- Thinks for one slice of work, if there is need.
---@param session luamino.Session under the installed engine
---@return boolean busy whether there is more to do
function Adviser:update(session)
  if session ~= self.session then
    self.session, self.eyes = session, Eyes.new(session, 1, self.brain)
    self:forget()
  end
  if self.is_stale and self.eyes:turn() then
    self.is_stale, self.sight = false, self.eyes:show(false)
  end
  local sight = self.sight
  local choices = sight and self.brain:poll(false)
  if not (sight and choices) then return sight ~= nil end
  local best = choices[1]
  if best then
    local mover = self.eyes:mover(best.hold and sight.swapped.name or sight.piece)
    local spin = select(4, mover:unpack(best.placement))
    self.advice = { cells = mover:cells(best.placement), hold = best.hold, spin = spin }
  end
  self.sight = nil
  return false
end

return Adviser
