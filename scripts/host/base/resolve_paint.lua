local mix = require("host.base.mix_colors")

local MAX_DEPTH = 8

---@param paint any
---@param named fun(name: string): integer
---@param depth integer
---@return integer
local function resolve(paint, named, depth)
  if type(paint) == "string" then return named(paint) end
  if math.type(paint) == "integer" then return paint & 0xffffffff end
  local amount = type(paint) == "table" and depth < MAX_DEPTH and paint[3]
  if not (type(amount) == "number" and amount >= 0 and amount <= 1) then return 0 end
  local from = resolve(paint[1], named, depth + 1)
  if not paint[2] then return from & ~255 | math.floor((from & 255) * amount) end
  return mix(from, resolve(paint[2], named, depth + 1), amount)
end

--- Works out the colour of an item of a canvas, as 0xRRGGBBAA. One that is malformed is invisible.
---@param paint luamino.Paint
---@param named fun(name: string): integer gives the colour that a string stands for
---@return integer
return function(paint, named)
  return resolve(paint, named, 0)
end
