--- Colours as the integers that both front ends paint with.
local color = require("engine.color")

local colors = {}

local MAX_DEPTH = 8

--- A colour that a script has named, as 0xRRGGBBAA.
---@param name string
---@return integer? rgba nil if the name is no colour
function colors.pack(name)
  local rgba ---@type integer?
  for _, part in ipairs({ color.rgba(name) }) do
    rgba = (rgba or 0) << 8 | math.floor(part * 255 + 0.5)
  end
  return rgba
end

--- Goes from one colour towards another. Both are 0xRRGGBB, or both 0xRRGGBBAA.
---@param from integer
---@param to integer
---@param part number from 0 to 1
---@return integer
function colors.mix(from, to, part)
  local mixed = 0
  for shift = 0, 24, 8 do
    local a, b = from >> shift & 255, to >> shift & 255
    mixed = mixed | math.floor(a + (b - a) * part + 0.5) << shift
  end
  return mixed
end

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
  return colors.mix(from, resolve(paint[2], named, depth + 1), amount)
end

--- Works out the colour of an item of a canvas, as 0xRRGGBBAA. One that is malformed is invisible.
---@param paint luamino.Paint
---@param named fun(name: string): integer gives the colour that a string stands for
---@return integer
function colors.resolve(paint, named)
  return resolve(paint, named, 0)
end

return colors
