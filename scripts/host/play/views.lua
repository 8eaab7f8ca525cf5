--- Follows a session's view. While the game has not moved, the last view is used again, with only
--- its times changed, so it need not be drawn anew. Unless the mode has fields or drawing of its
--- own, such a frame never enters the rules state.
local busy = require("host.base.busy")
local core = require("luamino.core")

---@class luamino.Views
---@field private session luamino.Session
---@field private last? luamino.View
---@field private due integer
---@field private inputs integer
---@field private is_slow? boolean
local Views = {
  --- The formats of the fields that time alone may change.
  MOVING = { time = true, meter = true },
}
Views.__index = Views

local NO_EVENTS = {}

---@param session luamino.Session
---@return luamino.Views
function Views.new(session)
  return setmetatable({ session = session }, Views)
end

---@private
---@return boolean
function Views:is_still()
  local session, last = self.session, self.last
  return last ~= nil
    and not last.match
    and last.status == "playing"
    and not (last.piece and last.piece.lock)
    and session.due == self.due
    and #session.inputs == self.inputs
end

--- Whether two lists of fields differ only in those that are drawn in every frame.
---@param old luamino.ViewField[]
---@param new luamino.ViewField[]
---@return boolean
local function look_alike(old, new)
  for index, field in ipairs(new) do
    local before = old[index]
    local is_same = field.value == before.value and field.max == before.max
    if field.format ~= before.format or not (is_same or Views.MOVING[field.format]) then
      return false
    end
  end
  return true
end

---@private
---@return luamino.View
---@return luamino.Event[]
function Views:make()
  local session, view = self.session, self.last
  if not (view and self:is_still()) then
    self.last, self.due, self.inputs = session:view(), session.due, #session.inputs
    return self.last, session:events()
  end
  if view.tempo then
    local frames = (math.max(0, session.time) - math.max(0, view.now)) / core.FRAME
    view.beat = view.beat + frames / session.info.rate * view.tempo / 60
  end
  view.now = session.time
  if not view.plain then
    local fresh = session:view()
    self.last = look_alike(view.fields, fresh.fields) and view or fresh
    view.drawing, view.fields, view.scene_data = fresh.drawing, fresh.fields, fresh.scene_data
    return self.last, session:events()
  end
  for _, field in ipairs(view.fields) do
    if field.name == "time" then field.value = math.max(0, session.time) / core.FRAME end
  end
  return view, NO_EVENTS
end

--- The view as it is now, and the events since the last call. Once making it has been slow, the
--- player can stop that. Then there is no view, and the events are left for the next call.
---@param stop_on luamino.StopOn
---@return luamino.View?
---@return luamino.Event[]
function Views:take(stop_on)
  local delays = busy.delays
  local _, view, events = busy.attempt(self.is_slow and stop_on or nil, self.make, self)
  self.is_slow = self.is_slow or busy.delays ~= delays
  if not view then self.last = nil end
  return view, events or NO_EVENTS
end

return Views
