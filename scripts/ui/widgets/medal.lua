--- A rank's medal. Its dots tell it apart where its colour does not.
local draw = require("luamino.draw")
local theme = require("ui.look.theme")

local COLORS = { 0xd08a55ff, 0xb9c2ceff, 0xf2c544ff, 0x6fdcc4ff, 0x8fb8ffff }
local DOT_COLOR = 0x161a22ff

---@param rank integer from 1 to 5, or 0 for an empty place
---@param x number its middle
---@param y number
---@param size number
---@param is_earned boolean otherwise it is an outline
return function(rank, x, y, size, is_earned)
  local color, radius = COLORS[rank] or theme.color.line, size / 2
  if is_earned and COLORS[rank] then
    draw.rect(x - radius, y - radius, size, size, color, radius)
  else
    draw.outline(x - radius, y - radius, size, size, color, radius, 1.5)
  end
  local dot, orbit = size * 0.085, rank > 1 and size * 0.22 or 0
  for index = 1, rank do
    local angle = 2 * math.pi * (index - 1) / rank
    local left, top = x + orbit * math.sin(angle) - dot, y - orbit * math.cos(angle) - dot
    draw.rect(left, top, 2 * dot, 2 * dot, is_earned and DOT_COLOR or color, dot)
  end
end
