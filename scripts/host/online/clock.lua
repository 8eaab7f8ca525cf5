--- A client's estimate of its room's clock, from the round trips of pings. Times are nanoseconds.
local limits = require("host.online.limits")

local MS = 1000000

--- How many round trips are remembered.
local WINDOW = 16

--- A small error is made up gradually, at this share of real time, so that no key's timing shows
--- it. A larger one is put right at once.
local SLEW, LARGEST_SLEW = 0.01, 100 * MS

--- What an input may lose to jitter and to the frame in which it was made.
local MARGIN = 100 * MS

---@class luamino.RoomClock
---@field round_trip integer? the usual one
---@field private samples { trip: integer, offset: integer }[]
---@field private target number what `offset` should be
---@field private offset number what is added to this machine's time
---@field private slewed_at integer
local Clock = {}
Clock.__index = Clock

---@param room_time integer as the room has just told it
---@param now integer
---@return luamino.RoomClock
function Clock.new(room_time, now)
  local offset = room_time - now
  return setmetatable({ samples = {}, offset = offset, target = offset, slewed_at = now }, Clock)
end

--- Whether it has had enough round trips to be trusted.
---@return boolean
function Clock:is_settled()
  return #self.samples >= WINDOW // 2
end

--- Takes a round trip. The quickest was delayed least, so it tells the room's time best. On a line
--- so slow that inputs would miss the deadline, the clock runs ahead until they do not.
---@param sent integer
---@param room_time integer
---@param now integer
function Clock:add(sent, room_time, now)
  if sent > now or sent < now - limits.SILENCE or room_time < 0 or room_time > 1 << 60 then
    return
  end
  table.insert(self.samples, { trip = now - sent, offset = room_time - (sent + (now - sent) // 2) })
  if #self.samples > WINDOW then table.remove(self.samples, 1) end
  local sorted = { table.unpack(self.samples) }
  table.sort(sorted, function(a, b)
    return a.trip < b.trip
  end)
  self.round_trip = sorted[(#sorted + 1) // 2].trip
  local lead = self.round_trip - sorted[1].trip // 2 + MARGIN - limits.DEADLINE
  self.target = sorted[1].offset + math.max(0, math.min(lead, limits.LEAD))
  if not self:is_settled() or math.abs(self.target - self.offset) > LARGEST_SLEW then
    self.offset = self.target
  end
end

--- To be called once a frame.
---@param now integer
function Clock:update(now)
  local most = math.floor((now - self.slewed_at) * SLEW)
  self.offset = self.offset + math.max(-most, math.min(self.target - self.offset, most))
  self.slewed_at = now
end

--- The room's time at which what is done at a moment of this machine's takes effect.
---@param at integer
---@return number
function Clock:read(at)
  return at + self.offset
end

return Clock
