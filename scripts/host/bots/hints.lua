--- Works out, a little at a time, what a bot would do in a game that a person is playing.
local Observer = require("host.bots.observer")
local Scripted = require("host.bots.scripted")
local core = require("luamino.core")

--- With no piece to lock, advice is renewed this often.
local RENEWAL = 20 * core.FRAME

---@class luamino.Advice
---@field cells { [1]: integer, [2]: integer, [3]: luamino.Color? }[] where to lock, or what to swap
---@field hold boolean whether to hold first
---@field spin luamino.Spin

---@class luamino.BotHints
---@field advice luamino.Advice? for the active piece, once there is any
---@field private strategy luamino.Strategy
---@field private session luamino.Session?
---@field private observer luamino.Observer
---@field private observation luamino.Observation? while the bot is thinking about it
---@field private is_stale boolean
---@field private asked integer when the last thought began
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
---@param view luamino.View of it, which says how the pieces look
---@return boolean busy whether there is more to do
function BotHints:update(session, view)
  if session ~= self.session then
    self.session, self.observer = session, Observer.new(session, 1, self.strategy)
    self:forget()
  end
  local is_offered = not self.observation and self.observer:offers_moves()
  if is_offered and not self.is_stale then self.is_stale = session.time > self.asked + RENEWAL end
  if self.is_stale and (is_offered or self.observer:turn()) then
    self.is_stale, self.asked = false, session.time
    self.observation = self.observer:show(false, is_offered)
  end
  local observation = self.observation
  local choices = observation and self.strategy:poll(false)
  if not (observation and choices) then return observation ~= nil end
  local best = choices[1]
  self.advice = nil
  if best and best.actions then
    self.advice = best.marks
      and { cells = best.marks, hold = best.actions[1] == "hold", spin = "none" }
  elseif best then
    local name = best.hold and observation.swapped.name or observation.piece
    local state, x, y, spin = self.observer:mover(name):unpack(best.placement)
    local cells = self.observer:shape(name):cells(state, x, y) --[[@as any[][] ]]
    local piece = view.piece
    if best.hold then piece = view.hold or view.next[1] end
    for index, cell in ipairs(piece and piece.name == name and cells or {}) do
      cell[3] = (assert(piece).cells[index] or {})[3]
    end
    self.advice = { cells = cells, hold = best.hold, spin = spin }
  end
  self.observation = nil
  return false
end

return BotHints
