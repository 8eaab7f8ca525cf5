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

---@param events luamino.Event[] the session's latest
---@param since integer those before this are too old to be news
function NewEvents:add(events, since)
  for _, event in ipairs(events) do
    local time = event.time
    local kind = event.type == "opponent" and event.player .. " " .. event.event.type or event.type
    local seen, told = self.seen[time] or {}, self.told[time] or {}
    self.seen[time], self.told[time], seen[kind] = seen, told, (seen[kind] or 0) + 1
    if seen[kind] > (told[kind] or 0) then
      told[kind] = seen[kind]
      if time >= since and #self.waiting < MOST_WAITING then table.insert(self.waiting, event) end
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
