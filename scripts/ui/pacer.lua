--- Decides when the next frame may start, so that it reads input as late as it can.
---
--- With vsync a frame shows at the next refresh however early it is drawn, so it starts just in
--- time for that. Without, frames keep to the cap, but a press is drawn at once.

---@class luamino.Pacer
---@field private cost number a recent high of the time that a frame takes to draw
---@field private next_start number
---@field private is_synced boolean
local Pacer = {}
Pacer.__index = Pacer

--- In nanoseconds: room for a late wake-up, and for the compositor.
local MARGIN = 3e6
local COST_DECAY, COST_ALLOWANCE = 0.98, 1.5
--- For a display that does not say its rate, and may well ignore vsync.
local ASSUMED_RATE = 60

---@return luamino.Pacer
function Pacer.new()
  return setmetatable({ cost = 0, next_start = 0, is_synced = false }, Pacer)
end

--- Records a frame.
---@param times { began: integer, drawn: integer, shown: integer }
---@param refresh_rate integer 0 if unknown
---@param cap number? frames a second; nil for vsync
function Pacer:record(times, refresh_rate, cap)
  self.is_synced = not cap and refresh_rate > 0
  if not self.is_synced then
    local period = 1e9 / (cap or ASSUMED_RATE)
    -- Counting from when it was due keeps late wake-ups from lowering the rate.
    local was_due = times.began >= self.next_start and times.began < self.next_start + period
    self.next_start = (was_due and self.next_start or times.began) + period
    return
  end
  local period = 1e9 / refresh_rate
  self.cost = math.min(period, math.max(times.drawn - times.began, self.cost * COST_DECAY))
  self.next_start = times.shown + period - self.cost * COST_ALLOWANCE - MARGIN
end

--- When the next frame may start.
---@param has_press boolean whether a key or button is waiting
---@return number
function Pacer:earliest(has_press)
  return has_press and not self.is_synced and 0 or self.next_start
end

return Pacer
