--- Follows a session's view. While the game has not moved, the last view is used again, with only
--- its times changed, so it need not be drawn anew. Unless the mode has fields or drawing of its
--- own, such a frame never enters the rules state. In a match, the same goes for each other board.
local busy = require("host.base.busy")
local core = require("luamino.core")

---@class luamino.Views
---@field private session luamino.Session
---@field private last? luamino.View
---@field private due integer
---@field private inputs integer
---@field private time integer the session's, at the last view of a match
---@field private is_slow? boolean
---@field private count integer of the views of a match so far
local Views = {
  --- The formats of the fields that time alone may change.
  MOVING = { time = true, meter = true },
}
Views.__index = Views

local NO_EVENTS = {}

--- With more boards than this, the others are small, and what time alone changes is not shown.
Views.MOST_EQUALS = 8

--- A match's script can change a board that has not moved, so each is described this often.
local MOST_REUSES = 32

---@param session luamino.Session
---@return luamino.Views
function Views.new(session)
  return setmetatable({ session = session, count = 0 }, Views)
end

---@private
---@return boolean
function Views:is_still()
  local session, last = self.session, self.last
  return last ~= nil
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

--- Brings the times of a view that has not moved up to date.
---@param view luamino.View
---@param now integer
---@param rate number
local function keep_time(view, now, rate)
  if view.tempo then
    local frames = (math.max(0, now) - math.max(0, view.now)) / core.FRAME
    view.beat = view.beat + frames / rate * view.tempo / 60
  end
  view.now = now
  for _, field in ipairs(view.plain and view.fields or NO_EVENTS) do
    if field.name == "time" then field.value = math.max(0, now) / core.FRAME end
  end
end

--- The view of a match, with the standings of the last one for the boards that have not changed.
---@private
---@param watched integer?
---@return luamino.View
function Views:make_match(watched)
  local session, before, kept = self.session, self.last, {}
  local players = before and before.match.players or NO_EVENTS
  self.count = self.count + 1
  for number, standing in ipairs(players) do
    local board = standing.view
    local is_small = #players > Views.MOST_EQUALS and number ~= watched
    kept[number] = board ~= nil
      and (self.count + number) % MOST_REUSES ~= 0
      and (is_small or board.plain and not (board.piece and board.piece.lock))
      and standing
  end
  local view = session:view(kept)
  for number, standing in ipairs(view.match.players) do
    if standing == kept[number] and standing.view.status == "playing" then
      keep_time(standing.view, standing.view.now + session.time - self.time, session.info.rate)
    end
  end
  self.last, self.time = view, session.time
  return view
end

---@private
---@param watched integer?
---@return luamino.View
---@return luamino.Event[]
function Views:make(watched)
  local session, view = self.session, self.last
  if session.info.match then return self:make_match(watched), session:events() end
  if not (view and self:is_still()) then
    self.last, self.due, self.inputs = session:view(), session.due, #session.inputs
    return self.last, session:events()
  end
  keep_time(view, session.time, session.info.rate)
  if not view.plain then
    local fresh = session:view()
    self.last = look_alike(view.fields, fresh.fields) and view or fresh
    view.drawing, view.fields, view.scene_data = fresh.drawing, fresh.fields, fresh.scene_data
    return self.last, session:events()
  end
  return view, NO_EVENTS
end

--- The view as it is now, and the events since the last call. Once making it has been slow, the
--- player can stop that. Then there is no view, and the events are left for the next call.
---@param stop_on luamino.StopOn?
---@param watched integer? the board that is shown large, if that is not the seat's
---@return luamino.View?
---@return luamino.Event[]
function Views:take(stop_on, watched)
  local delays = busy.delays
  local _, view, events = busy.attempt(self.is_slow and stop_on or nil, self.make, self, watched)
  self.is_slow = self.is_slow or busy.delays ~= delays
  if not view then self.last = nil end
  return view, events or NO_EVENTS
end

return Views
