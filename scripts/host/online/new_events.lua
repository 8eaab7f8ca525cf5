--- Keeps a match that is played again and again from telling anything twice. An event is known by
--- its time, its player, its type, and how many such came before it.
---@class luamino.NewEvents
---@field private waiting luamino.Event[]
---@field private told table<integer, table<string, integer>> by time, how many of each kind
---@field private seen table<integer, table<string, integer>> the same, since the last restore
local NewEvents = {}
NewEvents.__index = NewEvents

--- A front end that takes none is kept no more than this.
local MOST_WAITING = 10000

---@return luamino.NewEvents
function NewEvents.new()
  return setmetatable({ waiting = {}, told = {}, seen = {} }, NewEvents)
end

--- Counts one of the session's events, and says whether it is new.
---@param event any which has not been checked
---@return boolean
function NewEvents:is_new(event)
  if type(event) ~= "table" or math.type(event.time) ~= "integer" then return false end
  local time, kind, inner = event.time, event.type, event.event
  if type(inner) == "table" and math.type(event.player) and type(inner.type) == "string" then
    kind = event.player .. inner.type
  end
  if type(kind) ~= "string" then return false end
  local seen, told = self.seen[time] or {}, self.told[time] or {}
  local count = (seen[kind] or 0) + 1
  self.seen[time], self.told[time], seen[kind] = seen, told, count
  if count <= (told[kind] or 0) then return false end
  told[kind] = count
  return true
end

---@param events luamino.Event[] new ones
---@param since integer those before this are too old to be news
function NewEvents:add(events, since)
  for _, event in ipairs(events) do
    if event.time >= since and #self.waiting < MOST_WAITING then
      table.insert(self.waiting, event)
    end
  end
end

--- Says that the match is played again from a time.
---@param time integer
function NewEvents:rewind(time)
  self.seen = {}
  for old in pairs(self.told) do
    if old < time then self.told[old] = nil end
  end
end

---@return luamino.Event[]
function NewEvents:take()
  local events = self.waiting
  self.waiting = {}
  return events
end

return NewEvents
