--- Draws single cells, and pieces away from a board.
local cell_bounds = require("host.base.cell_bounds")
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local theme = require("ui.look.theme")

local blocks = {}

--- Strokes in a cell that is 1 wide, from its centre: x1, y1, x2, y2, and so on.
-- stylua: ignore
local PATTERNS = {
  { -0.2, 0, 0.2, 0 },
  { -0.16, -0.16, 0.16, -0.16, 0.16, -0.16, 0.16, 0.16,
    0.16, 0.16, -0.16, 0.16, -0.16, 0.16, -0.16, -0.16 },
  { -0.18, 0.12, 0, -0.14, 0, -0.14, 0.18, 0.12 },
  { -0.17, 0.17, 0.17, -0.17 },
  { -0.16, -0.16, 0.16, 0.16, -0.16, 0.16, 0.16, -0.16 },
  { 0, -0.2, 0, 0.2 },
  { -0.2, 0, 0.2, 0, 0, -0.2, 0, 0.2 },
  { -0.17, -0.17, 0.17, 0.17 },
  { -0.18, -0.12, 0.18, -0.12, -0.18, 0.12, 0.18, 0.12 },
  { -0.18, -0.12, 0, 0.14, 0, 0.14, 0.18, -0.12 },
  { -0.12, -0.18, -0.12, 0.18, 0.12, -0.18, 0.12, 0.18 },
}
local PATTERN_OF =
  { cyan = 1, yellow = 2, purple = 3, green = 4, red = 5, blue = 6, orange = 7, gray = 0 }
local NAMED_PATTERNS, MAX_MARK_BYTES = 7, 12

--- Black or white, whichever shows on a colour.
---@param color luamino.Rgba
---@return luamino.Rgba
local function ink_on(color)
  local lightness = 0.3 * (color >> 24) + 0.59 * (color >> 16 & 255) + 0.11 * (color >> 8 & 255)
  return (lightness > 110 and 0 or 0xffffff00) | (color & 255) * 3 // 4
end

--- Other colours take the patterns in turn, by their style's place in the view.
---@param style luamino.Style
---@param index integer
---@param x number the cell's centre
---@param y number
---@param size number
---@param ink luamino.Rgba
local function draw_pattern(style, index, x, y, size, ink)
  local s = PATTERNS[PATTERN_OF[style.color] or (index + NAMED_PATTERNS) % #PATTERNS + 1] or {}
  for i = 1, #s, 4 do
    local x1, y1, x2, y2 = table.unpack(s, i, i + 3)
    draw.line(x + x1 * size, y + y1 * size, x + x2 * size, y + y2 * size, ink | 255, size * 0.11)
  end
end

--- Draws a block in the theme's look, with no mark or pattern.
---@param x number
---@param y number
---@param size number
---@param color luamino.Rgba
function blocks.bare(x, y, size, color)
  if theme.skin then return draw.image(theme.skin, x, y, size, size, color) end
  draw.block(x, y, size, color)
end

--- Draws a cell with its top left at (x, y).
---@param styles luamino.Style[]
---@param index integer
---@param x number
---@param y number
---@param size number
---@param color luamino.Rgba? instead of the style's
function blocks.cell(styles, index, x, y, size, color)
  local style = styles[index]
  color = color or theme.rgba(style.color)
  local before = style.opacity and draw.opacity(1)
  if before then draw.opacity(before * style.opacity) end
  blocks.bare(x, y, size, color)
  if style.mark then
    local text = { font = "bold", size = size * 0.62, color = ink_on(color), align = "center" }
    text.width = size * 0.86
    paint.text(style.mark:sub(1, MAX_MARK_BYTES), x + size / 2, y + size / 2, text)
  elseif theme.patterns then
    draw_pattern(
      style,
      index,
      x + size / 2,
      y + size / 2,
      size,
      paint.mix(color, ink_on(color), 0.7)
    )
  end
  if before then draw.opacity(before) end
end

--- Draws the cells of a row that are not 0, from (x, y) rightwards.
---@param styles luamino.Style[]
---@param row integer[]
---@param x number
---@param y number
---@param size number
---@param plain table<integer, luamino.Rgba|false> starts empty, and saves work over several rows
function blocks.row(styles, row, x, y, size, plain)
  local block = draw.block
  for column = 1, #row do
    local index = row[column]
    local color = plain[index]
    if color == nil and index ~= 0 then
      local style = styles[index]
      color = not (theme.skin or theme.patterns or style.mark or style.opacity)
        and theme.rgba(style.color)
      plain[index] = color
    end
    if color then
      block(x + (column - 1) * size, y, size, color)
    elseif index ~= 0 then
      blocks.cell(styles, index, x + (column - 1) * size, y, size)
    end
  end
end

--- Draws a piece in the middle of a box, with cells of `size`, or smaller if they do not fit.
---@param piece { cells: luamino.ViewCell[] }
---@param styles luamino.Style[]
---@param box luamino.Box
---@param size number
---@param color luamino.Rgba? instead of its own
function blocks.piece(piece, styles, box, size, color)
  local left, bottom, right, top = cell_bounds(piece.cells)
  local columns, rows = right - left + 1, top - bottom + 1
  size = math.max(paint.snap(math.min(size, box.w / columns, box.h / rows)), 1 / paint.scale)
  local x = paint.snap(box.x + (box.w - columns * size) / 2)
  local y = paint.snap(box.y + (box.h - rows * size) / 2)
  for _, cell in ipairs(piece.cells) do
    blocks.cell(
      styles,
      cell[3],
      x + (cell[1] - left) * size,
      y + (top - cell[2]) * size,
      size,
      color
    )
  end
end

return blocks
