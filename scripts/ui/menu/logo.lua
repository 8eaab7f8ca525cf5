--- The name, beside a crescent moon of blocks.
local draw = require("luamino.draw")
local paint = require("ui.paint")
local theme = require("ui.theme")

local MOON = { ".###.", "##...", "##...", "###.#", ".###." }

---@param x number
---@param y number its middle
---@param height number
return function(x, y, height)
  local cell = paint.snap(height / #MOON)
  local left, top = paint.snap(x), paint.snap(y - cell * #MOON / 2)
  for row, line in ipairs(MOON) do
    for column in line:gmatch("()#") do
      draw.block(left + (column - 1) * cell, top + (row - 1) * cell, cell, theme.color.accent)
    end
  end
  paint.text("Luamino", x + height * 1.3, y, { font = "heading", size = height * 0.86 })
end
