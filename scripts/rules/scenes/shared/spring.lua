--- A damped spring, which moves alike at any frame rate.
---@class luamino.Spring
---@field at number how far it is from rest
---@field speed number
---@field private pace number radians a second
---@field private damping number
local Spring = {}
Spring.__index = Spring

local AT_REST = 0.004

---@param swings number a second
---@param damping number the share of its swing that it loses, as a rate a second
---@return luamino.Spring
function Spring.new(swings, damping)
  return setmetatable({ at = 0, speed = 0, pace = 2 * math.pi * swings, damping = damping }, Spring)
end

--- Strikes it hard enough to go about `reach` from rest. Blows do not add up beyond the hardest.
---@param reach number
function Spring:strike(reach)
  local room = math.max(0, math.min(1, 1 - self.at / reach))
  local speed = room * reach * self.pace * math.exp(1.4 * self.damping / self.pace)
  if speed * self.speed <= 0 or math.abs(speed) > math.abs(self.speed) then self.speed = speed end
end

--- Lets time pass. Returns where it is, which is exactly 0 once it has settled.
---@param seconds number
---@return number
function Spring:step(seconds)
  local at, speed, pace, damping = self.at, self.speed, self.pace, self.damping
  if at == 0 and speed == 0 then return 0 end
  local sine, cosine = math.sin(pace * seconds), math.cos(pace * seconds)
  local kept, swing = math.exp(-damping * seconds), (speed + damping * at) / pace
  self.at = kept * (at * cosine + swing * sine)
  self.speed = kept * pace * (swing * cosine - at * sine) - damping * self.at
  if math.abs(self.at) + math.abs(self.speed) / pace < AT_REST then
    self.at, self.speed = 0, 0
  end
  return self.at
end

return Spring
