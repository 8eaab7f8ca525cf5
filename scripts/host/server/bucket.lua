--- A limit on a rate, as a token bucket.

---@class luamino.Bucket
---@field private rate number tokens a nanosecond
---@field private size number
---@field private tokens number
---@field private time integer
local Bucket = {}
Bucket.__index = Bucket

--- It starts full.
---@param per_second number
---@param size number the most that can be taken at once
---@param now integer
---@return luamino.Bucket
function Bucket.new(per_second, size, now)
  return setmetatable({ rate = per_second / 1e9, size = size, tokens = size, time = now }, Bucket)
end

---@param now integer
---@return number tokens
function Bucket:level(now)
  local tokens = self.tokens + (now - self.time) * self.rate
  return tokens < self.size and tokens or self.size
end

---@param now integer
---@return boolean
function Bucket:is_full(now)
  return self:level(now) >= self.size
end

--- Takes all of `count`, or none.
---@param count number
---@param now integer
---@return boolean
function Bucket:take(count, now)
  local left = self:level(now) - count
  if left < 0 then return false end
  self.tokens, self.time = left, now
  return true
end

return Bucket
