--- Boards as text: rows from the top, with "." for an empty cell.
local core = require("luamino.core")
local styles = require("engine.styles")

local board_text = {}

--- The cells of the piece of this name, or else of the first style with this letter.
---@param mark string
---@param set luamino.PieceSet
---@return integer?
local function value_of(mark, set)
  return set.named[mark] and set.named[mark].values[1] or styles.lettered[mark]
end

--- Writes rows into a board, the last of them at row 0. A letter gives a cell its style. One that
--- nothing has is tried in the other case, and then is garbage.
---@param board luamino.Board
---@param rows string[]
---@param set luamino.PieceSet
---@param place? luamino.Location where the rows were written, if no running script has given them
function board_text.write(board, rows, set, place)
  local function refuse(format, ...)
    if place then place:fail(format, ...) end
    error(format:format(...), 0)
  end
  local width, height = board:size()
  if #rows > height then refuse("%d rows do not fit a board of %d", #rows, height) end
  for i, row in ipairs(rows) do
    if type(row) ~= "string" or utf8.len(row) ~= width then
      refuse("row %d of the board should be text of %d cells", i, width)
    end
    if row:find(" ") or row:find("\u{a0}") then
      refuse("row %d of the board has a space; write '.' for an empty cell", i)
    end
    local x = 0
    for mark in row:gmatch(utf8.charpattern) do
      local value = value_of(mark, set)
        or value_of(mark:upper(), set)
        or value_of(mark:lower(), set)
        or styles.GARBAGE
      board:set(x, #rows - i, (mark == "." or mark == "_") and 0 or value)
      x = x + 1
    end
  end
end

--- The stack, from the top.
---@param board luamino.Board
---@param blank integer[] rows that have left it, lowest first, and are still to show as empty
---@return string[]
function board_text.read(board, blank)
  local lines = core.board_lines(board, styles.letters)
  for _, y in ipairs(blank) do
    if y < #lines then table.insert(lines, #lines - y + 1, ("."):rep((board:size()))) end
  end
  return lines
end

return board_text
