--- A grid of figures, each a value under its title.
local paint = require("ui.look.paint")

local figures = { HEIGHT = 52 }

--- Returns their height.
---@param list [string, string][]
---@param left number
---@param top number
---@param width number
---@param row_height? number less than the usual makes them smaller
---@return number
function figures.draw(list, left, top, width, row_height)
  local columns = width < 400 and #list <= 9 and 3 or width >= 700 and 5 or 4
  local step, height = width / columns, row_height or figures.HEIGHT
  local size = height < 44 and 15 or 20
  for index, figure in ipairs(list) do
    local x, y = left + (index - 1) % columns * step, top + (index - 1) // columns * height
    paint.text(figure[1], x, y + 8, { size = 13, color = "muted", width = step - 8 })
    paint.text(figure[2], x, y + 9 + size, { font = "bold", size = size, width = step - 8 })
  end
  return math.ceil(#list / columns) * height
end

return figures
