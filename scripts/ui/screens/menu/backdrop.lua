--- Dusk over a low wall of blocks, behind the menu. It stands still, so the menu can rest.
local core = require("luamino.core")
local draw = require("luamino.draw")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local theme = require("ui.look.theme")

local DUSK, BANDS, BAND, CELL, STARS = 0x5b4bdbff, 8, 32, 18, 40

---@param w number
---@param h number
return function(w, h)
  if theme.definition.calm or theme.reduced_motion then return end
  local background, random, ground = theme.color.background, core.random(1, "menu"), h - page.FOOTER
  for band = 1, BANDS do
    local shade = paint.mix(background, DUSK, 0.26 * (band / BANDS) ^ 1.35)
    draw.rect(0, ground - (BANDS - band + 1) * BAND, w, BAND, shade)
  end
  for _, row in ipairs({ { paint.mix(background, DUSK, 0.11), 3 }, { background, 1 } }) do
    local x = 0
    while x < w do
      local width, height = random:integer(2, 4) * CELL, (row[2] + random:integer(0, 4)) * CELL
      draw.rect(x, ground - height, width, height, row[1])
      x = x + width
    end
  end
  local area = page.area(w, h)
  for _ = 1, STARS do
    local x, y = random:integer(0, 999) / 1000 * w, random:integer(0, 599) / 1000 * h
    local color = paint.fade(theme.color.text, random:integer(15, 50) / 100)
    if not paint.inside({ x = x, y = y }, area) then draw.rect(x, y, 2, 2, color) end
  end
end
