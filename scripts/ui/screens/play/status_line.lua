local draw = require("luamino.draw")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local theme = require("ui.look.theme")

--- Draws a line of text in the place of the key hints.
---@param text string
---@param w number
---@param h number
---@param progress? number from 0 to 1, shown as a bar
return function(text, w, h, progress)
  local style = { size = 15, font = "bold", align = "center", width = w - 80 }
  local width, y = math.min(paint.width(text, style), style.width) + 48, h - page.FOOTER + 6
  local x = (w - width) / 2
  draw.rect(x, y, width, 34, theme.color.raised, theme.radius)
  if progress then draw.rect(x + 8, y + 28, (width - 16) * progress, 3, theme.color.accent, 2) end
  paint.text(text, w / 2, y + 16, style)
end
