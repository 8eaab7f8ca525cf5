--- Draws a few lines of advice beside a game, or over its well where there is no room for that.
local paint = require("ui.look.paint")

local LEAST_WIDTH, MOST_WIDTH = 4.5, 8

---@param layout luamino.Layout
---@param w number of the screen
---@param place number how far down it is, from 0 to 1
---@param title string
---@param color string
---@param body string
---@param is_optional boolean? it is left out rather than cover the well
return function(layout, w, place, title, color, body, is_optional)
  local unit, well = layout.unit, layout.well
  local x = layout.right.x + layout.right.w + 0.6 * unit
  local width, y = math.min(w - x - 12, MOST_WIDTH * unit), layout.right.y + place * layout.right.h
  if width < LEAST_WIDTH * unit then
    if is_optional then return end
    width = math.min(well.w - unit, MOST_WIDTH * unit)
    x, y = well.x + (well.w - width) / 2, well.y + (0.1 + place / 2) * well.h
  end
  local margin = 0.4 * unit
  local heading = { font = "bold", size = 0.56 * unit, color = color, width = width - 2 * margin }
  local style = { size = 0.54 * unit, width = heading.width }
  local height = #paint.wrap(title, heading) * paint.leading(heading)
  paint.panel(x, y, width, height + #paint.wrap(body, style) * paint.leading(style) + 2 * margin)
  paint.paragraph(title, x + margin, y + margin, heading)
  paint.paragraph(body, x + margin, y + margin + height, style)
end
