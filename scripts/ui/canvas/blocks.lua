--- Draws cells, pieces and boards, for the canvas and for the interface's own screens.
local art = require("ui.canvas.art")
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
--- Towards each neighbour, in the order of the bits of src/platform/graphics/cell_art.h.
-- stylua: ignore
local NEIGHBOURS = {
  { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 }, { 1, 1 }, { 1, -1 }, { -1, -1 }, { -1, 1 },
}
local GHOST_OPACITY, GHOST_MARK_OPACITY, LOCKED_LIGHT, MAX_ROWS = 0.36, 0.7, 0.55, 256

--- As `luamino.CellOptions` and `luamino.BoardOptions`, with the colours worked out.
---@class luamino.BlockLook
---@field color? luamino.Rgba
---@field dim? number
---@field light? number
---@field ghost? boolean|number
---@field above? number
---@field hides_piece? boolean

---@type luamino.BlockLook
local PLAIN = {}

--- Rounds a length down to whole pixels, under the present transform.
---@param length number
---@param scale number
---@return number
local function snap(length, scale)
  return math.floor(length * scale + 1e-6) / scale
end

--- Multiplies the opacity of what follows, and returns what it was.
---@param opacity number
---@return number
local function fade(opacity)
  local before = draw.opacity(1)
  draw.opacity(before * opacity)
  return before
end

--- Draws a cell's mark or pattern.
---@param look luamino.Art
---@param x number the cell's centre
---@param y number
---@param size number
local function draw_mark(look, x, y, size)
  local before = fade(look.opacity)
  if look.mark then
    local text = { font = "bold", size = size * 0.62, color = look.ink, align = "center" }
    text.width = size * 0.86
    paint.text(look.mark, x, y, text)
  else
    local s, ink = PATTERNS[look.pattern] or {}, paint.mix(look.color, look.ink, 0.7) | 255
    for i = 1, #s, 4 do
      local x1, y1, x2, y2 = table.unpack(s, i, i + 3)
      draw.line(x + x1 * size, y + y1 * size, x + x2 * size, y + y2 * size, ink, size * 0.11)
    end
  end
  draw.opacity(before)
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

--- Draws a cell as an outline, as for a ghost or a hint.
---@param x number
---@param y number
---@param size number
---@param color luamino.Rgba
function blocks.outline(x, y, size, color)
  local scale = draw.scale(1)
  local inset = snap(size / 24, scale)
  local side, radius = size - 2 * inset - 1 / scale, size * theme.radius / 80
  draw.rect(x + inset, y + inset, side, side, paint.fade(color, 0.14), radius)
  draw.outline(x + inset, y + inset, side, side, paint.fade(color, 0.7), radius, size / 16)
end

---@param own luamino.Art
---@param x number
---@param y number
---@param size number
---@param look luamino.BlockLook
---@param joins integer
local function draw_art(own, x, y, size, look, joins)
  if look.ghost and own.is_block then
    blocks.outline(x, y, size, own.color)
    if not own.mark then return end
    local faint = { mark = own.mark, ink = own.color, opacity = own.opacity * GHOST_MARK_OPACITY }
    return draw_mark(faint --[[@as luamino.Art]], x + size / 2, y + size / 2, size)
  end
  local before = look.ghost and fade(GHOST_OPACITY)
  draw.cell(own.native, x, y, size, joins, look.dim or 0, look.light or 0, paint.seconds)
  if own.mark or own.pattern then draw_mark(own, x + size / 2, y + size / 2, size) end
  if own.is_animated then paint.is_moving = true end
  if before then draw.opacity(before) end
end

--- Draws a cell with its top left at (x, y).
---@param styles luamino.Style[]
---@param index integer
---@param x number
---@param y number
---@param size number
---@param look luamino.BlockLook?
function blocks.cell(styles, index, x, y, size, look)
  look = look or PLAIN
  draw_art(art.palette(styles, look.color).arts[index], x, y, size, look, 0)
end

--- The neighbours within its piece that a cell is joined to.
---@param cell luamino.ViewCell
---@param kind string? its style's `joins`
---@param places table<number, integer> the style at each place
---@return integer
local function joins_in_piece(cell, kind, places)
  local joins = 0
  for bit, step in ipairs(NEIGHBOURS) do
    local other = places[(cell[2] + step[2]) * 4096 + cell[1] + step[1]]
    if kind == "piece" and other or kind == "same" and other == cell[3] then
      joins = joins | 1 << bit - 1
    end
  end
  return joins
end

--- Draws the cells of a piece, where cell (0, 0) has its top left at (x, y).
---@param cells luamino.ViewCell[]
---@param palette luamino.Palette
---@param x number
---@param y number
---@param size number
---@param look luamino.BlockLook
local function draw_cells(cells, palette, x, y, size, look)
  local places
  for _, cell in ipairs(cells) do
    local own, joins = palette.arts[cell[3]], 0
    if own.joins and not places then
      places = {}
      for _, other in ipairs(cells) do
        places[other[2] * 4096 + other[1]] = other[3]
      end
    end
    if own.joins then joins = joins_in_piece(cell, own.joins, places) end
    draw_art(own, x + cell[1] * size, y - cell[2] * size, size, look, joins)
  end
end

--- Draws a piece in the middle of a box, with cells of `size`, or smaller if they do not fit.
---@param piece { cells: luamino.ViewCell[] }
---@param styles luamino.Style[]
---@param box luamino.Box
---@param size number
---@param look luamino.BlockLook?
function blocks.piece(piece, styles, box, size, look)
  if not piece.cells[1] then return end
  local left, bottom, right, top = cell_bounds(piece.cells)
  local columns, rows, scale = right - left + 1, top - bottom + 1, draw.scale(1)
  size = math.max(snap(math.min(size, box.w / columns, box.h / rows), scale), 1 / scale)
  local x = snap(box.x + (box.w - columns * size) / 2, scale) - left * size
  local y = snap(box.y + (box.h - rows * size) / 2, scale) + top * size
  look = look or PLAIN
  draw_cells(piece.cells, art.palette(styles, look.color), x, y, size, look)
end

--- Draws the lines between a board's cells, unless those are too small.
---@param board { width: integer, height: integer }
---@param x number its top left
---@param y number
---@param size number
---@param color luamino.Rgba
function blocks.grid(board, x, y, size, color)
  local scale = draw.scale(1)
  local pixel = math.max(snap(0.7 * paint.scale / scale, scale), 1 / scale)
  if size < 6 * pixel then return end
  for column = 1, math.min(board.width - 1, MAX_ROWS) do
    draw.rect(x + column * size - pixel, y, pixel, board.height * size, color)
  end
  for row = 1, math.min(board.height, MAX_ROWS) do
    draw.rect(x, y + (row - 1) * size - pixel, board.width * size, pixel, color)
  end
end

---@param rows (integer[]|string)[]
---@param count integer how many are shown
---@param palette luamino.Palette
---@param x number
---@param bottom number
---@param size number
local function draw_marks(rows, count, palette, x, bottom, size)
  for y = 1, count do
    local row = rows[y]
    if type(row) == "string" then row = { ("<" .. ("H"):rep(#row // 2)):unpack(row) } end
    for column = 1, type(rows[y]) == "string" and #row - 1 or #row do
      local own = row[column] ~= 0 and palette.arts[row[column]]
      if own and (own.mark or own.pattern) then
        draw_mark(own, x + (column - 0.5) * size, bottom - (y - 0.5) * size, size)
      end
    end
  end
end

--- A resting piece pales as its lock delay runs out.
---@param piece luamino.ViewPiece
---@param palette luamino.Palette
---@param x number
---@param y number the top of row 0
---@param size number
---@param look luamino.BlockLook
local function draw_falling(piece, palette, x, y, size, look)
  if (piece.ghost or 0) > 0 and look.ghost ~= false then
    local before = fade(tonumber(look.ghost) or 1)
    local ghost = { ghost = true, dim = look.dim }
    draw_cells(piece.cells, palette, x, y + piece.ghost * size, size, ghost)
    draw.opacity(before)
  end
  if look.hides_piece then return end
  local light = math.max(look.light or 0, math.min(1, piece.lock or 0) * LOCKED_LIGHT)
  draw_cells(piece.cells, palette, x, y, size, { dim = look.dim, light = light })
end

--- Draws a board's stack, ghost and piece. (x, y) is the top left of its visible rows.
---@param board luamino.BoardView|luamino.View|table
---@param styles luamino.Style[]
---@param x number
---@param y number
---@param size number
---@param look luamino.BlockLook
function blocks.board(board, styles, x, y, size, look)
  local palette, bottom = art.palette(styles, look.color), y + board.height * size
  local shown = board.height + (look.above or MAX_ROWS)
  local count = math.max(0, math.min(#board.rows, math.ceil(shown), MAX_ROWS))
  draw.push()
  if look.above then
    draw.clip(x - size, bottom - shown * size, (board.width + 2) * size, (shown + 0.5) * size)
  end
  local before, dim, light = fade(board.stack_opacity or 1), look.dim or 0, look.light or 0
  draw.cells(board.rows, count, palette.natives, x, bottom, size, dim, light, paint.seconds)
  if palette.has_marks then draw_marks(board.rows, count, palette, x, bottom, size) end
  if palette.is_animated then paint.is_moving = true end
  draw.opacity(before)
  if board.piece then draw_falling(board.piece, palette, x, bottom - size, size, look) end
  draw.pop()
end

return blocks
