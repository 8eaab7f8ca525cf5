--- Decides how much detail a scene is told to draw, from how late the frames run.

---@class luamino.Detail
---@field level number from 0 to 1
---@field private late number seconds of late frames, less a part of those on time
---@field private calm number seconds since a frame was last late
---@field private wait number the seconds of calm after which more detail is tried
local Detail = {}
Detail.__index = Detail

local STEP, LATE_FACTOR, LATE_SECONDS, FIRST_WAIT = 0.25, 1.5, 0.75, 10
--- One long frame, as when something loads, counts for no more than this.
local LONGEST_FRAME = 0.1
--- A display may be faster than this, but missing its rate is not worth any detail.
local SHORTEST_PERIOD = 1 / 60

---@return luamino.Detail
function Detail.new()
  return setmetatable({ level = 1, late = 0, calm = 0, wait = FIRST_WAIT }, Detail)
end

--- Notes a frame that was wanted as soon as it could be had. Each try at more detail waits twice
--- as long as the last, so the level settles.
---@param seconds number since the frame before
---@param period number the seconds that a frame should take
function Detail:frame(seconds, period)
  local is_late = seconds > LATE_FACTOR * math.max(period, SHORTEST_PERIOD)
  seconds = math.min(seconds, LONGEST_FRAME)
  self.late = math.max(0, self.late + (is_late and seconds or -seconds / 4))
  self.calm = is_late and 0 or self.calm + seconds
  if self.late >= LATE_SECONDS then
    self.level, self.late = math.max(0, self.level - STEP), 0
  elseif self.calm >= self.wait and self.level < 1 then
    self.level, self.calm, self.wait = self.level + STEP, 0, self.wait * 2
  end
end

return Detail
