--- The name, beside an L with a moon.
local blocks = require("ui.playfield.blocks")
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local theme = require("ui.look.theme")

local CELLS = { { 0, 0 }, { 0, 1 }, { 0, 2 }, { 1, 2 } }

---@param x number
---@param y number its middle
---@param height number
return function(x, y, height)
  local cell = paint.snap(height / 3)
  local left, top = paint.snap(x), paint.snap(y - cell * 1.5)
  for _, at in ipairs(CELLS) do
    blocks.bare(left + at[1] * cell, top + at[2] * cell, cell, theme.color.accent)
  end
  draw.rect(left + cell * 1.4, top, cell, cell, theme.color.text, cell)
  paint.text("Luamino", x + height * 1.08, y, { font = "heading", size = height * 0.86 })
end
