--- Curves from 0 to 1, for an age that is first brought within 0 to 1.
local ease = {}

--- Fast, and then slow.
---@param age number
---@return number
function ease.out(age)
  return age >= 1 and 1 or age <= 0 and 0 or 1 - (1 - age) ^ 3
end

--- Rises until `rise`, stays at 1, and falls from `fall` on.
---@param age number
---@param rise number
---@param fall number
---@return number
function ease.hold(age, rise, fall)
  return math.max(0, math.min(1, age / rise, (1 - age) / (1 - fall)))
end

--- The factor for text that lands: it starts `extra` too large. It has few values, since each size
--- of a letter is painted anew.
---@param age number
---@param extra number
---@return number
function ease.punch(age, extra)
  return 1 + extra * math.ceil((1 - ease.out(age)) * 4 - 0.2) / 4
end

return ease
