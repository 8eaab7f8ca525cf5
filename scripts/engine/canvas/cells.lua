--- Makes the canvas's items for cells, pieces and boards. They carry the numbers of styles, and
--- the host has the styles themselves.
local Location = require("engine.util.location")
local arguments = require("engine.canvas.arguments")
local schema = require("engine.util.schema")
local styles = require("engine.styles")

local cells = {}

local color, fail, number, part = arguments.color, arguments.fail, arguments.number, arguments.part

local MAX_SIDE, MAX_PIECE_CELLS, STYLE_BITS = 256, 1024, 0xffff

local TONE = { opacity = part, color = color, dim = part, light = part }
local cell_look = arguments.options(schema.join(TONE, { ghost = arguments.boolean }))
local board_look = arguments.options(schema.join(TONE, {
  grid = color,
  above = number,
  stack = arguments.boolean,
  piece = arguments.boolean,
  ghost = function(value, name)
    return value == true and 1 or part(value, name)
  end,
}))
local check_style = arguments.by_schema(styles.check)

--- A value whose low bits are 0 has no style, and is drawn as garbage.
---@param value any
---@return integer
local function style_number(value)
  local whole = type(value) == "number" and math.tointeger(value)
  if not whole then return fail("expected a cell's number, got %s", Location.show(value)) end
  return whole ~= 0 and math.max(whole & STYLE_BITS, styles.GARBAGE) or 0
end

---@param item table
---@param cell any
---@param look any
---@return table item
function cells.cell(item, cell, look)
  if type(cell) == "table" then
    item.style = check_style(cell, "cell")
    item.style.color = item.style.color or "gray"
  else
    item.cell = style_number(cell)
  end
  return cell_look(look, item)
end

---@param piece any
---@return luamino.ViewCell[]
local function cells_of(piece)
  local list, copy = type(piece) == "table" and piece.cells, {}
  if type(list) ~= "table" or #list > MAX_PIECE_CELLS then
    fail("expected a piece with at most %d `cells`, such as view.next[1]", MAX_PIECE_CELLS)
  end
  for i, cell in ipairs(piece.cells) do
    if type(cell) ~= "table" then fail("each of a piece's cells is a list of x, y and a number") end
    copy[i] = { number(cell[1], "x"), number(cell[2], "y"), style_number(cell[3]) }
  end
  return copy
end

---@param item table
---@param piece any
---@param size any
---@param look any
---@return table item
function cells.piece(item, piece, size, look)
  item.cells, item.size = cells_of(piece), number(size, "size")
  return cell_look(look, item)
end

--- Packs each row into a string, which is far quicker to copy than a list.
---@param rows any
---@param width integer
---@return string[]
local function packed(rows, width)
  if type(rows) ~= "table" or #rows > MAX_SIDE then
    fail("a board needs `rows`, a list of at most %d rows", MAX_SIDE)
  end
  local format, strings = "<" .. ("H"):rep(width), {}
  for y = 1, #rows do
    local row = rows[y]
    if type(row) ~= "table" then fail("rows[%d]: expected a list of cells", y) end
    local is_plain, bytes = pcall(string.pack, format, table.unpack(row, 1, width))
    if not is_plain then
      local numbers = {}
      for x = 1, width do
        numbers[x] = style_number(row[x] or 0)
      end
      bytes = format:pack(table.unpack(numbers))
    end
    strings[y] = bytes
  end
  return strings
end

---@param value any
---@param name string
---@return integer
local function side(value, name)
  local whole = type(value) == "number" and math.tointeger(value)
  if whole and whole >= 1 and whole <= MAX_SIDE then return whole end
  return fail("a board's `%s` is from 1 to %d, not %s", name, MAX_SIDE, Location.show(value))
end

---@param board any
---@param look any
---@return table item
function cells.board(board, x, y, size, look)
  if type(board) ~= "table" then fail("expected a board, such as a view") end
  local item = board_look(look, {
    type = "board",
    x = number(x, "x"),
    y = number(y, "y"),
    size = number(size, "size"),
    width = side(board.width, "width"),
    height = side(board.height, "height"),
    stack_opacity = part(board.stack_opacity or 1, "stack_opacity"),
  })
  local piece, has_ghost = board.piece, not (look and look.ghost == false)
  item.rows = item.stack ~= false and packed(board.rows, item.width) or {}
  item.hides_piece, item.stack, item.piece = item.piece == false or nil, nil, nil
  if piece and (has_ghost or not item.hides_piece) then
    item.piece = {
      cells = cells_of(piece),
      ghost = has_ghost and piece.ghost and number(piece.ghost, "ghost") or nil,
      lock = piece.lock and part(piece.lock, "lock") or nil,
    }
  end
  return item
end

return cells
