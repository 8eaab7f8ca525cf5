--- Works out, a little at a time, what a bot would do in a game that a person is playing.
local Eyes = require("host.bots.eyes")
local Scripted = require("host.bots.scripted")
local Sources = require("host.sources")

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

--- Gives recorded sources a module of today's engine, with those that it needs.
---@param answers luamino.Answers
---@param today luamino.Sources
---@param name string
local function lend(answers, today, name)
  if answers["engine\0" .. name] then return end
  local source = today:answer("engine", name) --[[@as string]]
  answers["engine\0" .. name] = { source }
  for needed in source:gmatch('require%("(engine%.[%w_.]+)"%)') do
    lend(answers, today, needed)
  end
end

--- Makes a session ready for advice, unless it runs the recorded engine of another version. One
--- that goes on from a recording lacks the modules that a bot sees with.
---@param session luamino.Session
---@return boolean ready
function Adviser.admit(session)
  local answers, today = session.sources.answers, Sources.new()
  if not session.sources.sealed then return true end
  for key, answer in pairs(answers) do
    local name = key:match("^engine\0(.*)")
    if name and today:answer("engine", name) ~= answer[1] then return false end
  end
  lend(answers, today, "engine.bots.sight")
  return true
end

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
---@param session luamino.Session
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
