local board = require("ui.playfield.board")
local draw = require("luamino.draw")
local draw_limit = require("ui.look.draw_limit")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

--- Draws what the mode itself put in `view.drawing`. Raises a fault if that is too much.
---@param items luamino.DrawItem[]
---@param well luamino.Well
---@param image_of fun(handle: string): luamino.Image
---@param info luamino.Info
return function(items, well, image_of, info)
  if #items == 0 then return end
  local size, check = well.cell, draw_limit(info.id, paint.scale)
  for _, item in ipairs(items) do
    local x, y = board.place(well, item.x, item.y + item.height - 1)
    local color, w, h = theme.rgba(item.color), (item.width or 0) * size, item.height * size
    if item.type == "rect" then
      draw.rect(x, y, w, h, color)
    elseif item.type == "text" then
      local style = { font = "bold", size = h, color = color, align = item.align }
      paint.text(strings.translate(item.text, info.translations), x, y + h / 2, style)
    else
      draw.image(image_of(item.asset), x, y, w, h, color)
    end
    check()
  end
end
