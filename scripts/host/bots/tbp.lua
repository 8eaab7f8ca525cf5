--- The Tetris Bot Protocol's pictures of boards and moves. Pieces go by their standard letters.
local field = require("host.fumen.field")
local json = require("host.base.json")

local tbp = {}

tbp.WIDTH, tbp.ROWS = 10, 40

local QUARTERS = { north = 0, east = 1, south = 2, west = 3 }

local LETTERS = { "I", "J", "L", "O", "S", "T", "Z" }

--- A stack as `start` gives it, from the bottom. Every filled cell is garbage.
---@param rows integer[] as bits
---@return (string|table)[][]
function tbp.board(rows)
  local board = {}
  for y = 1, tbp.ROWS do
    board[y] = {}
    for x = 1, tbp.WIDTH do
      board[y][x] = (rows[y] or 0) >> (x - 1) & 1 == 1 and "G" or json.null
    end
  end
  return board
end

--- A text that is the same for the same cells, in any order.
---@param cells luamino.Point[]
---@return string
function tbp.key(cells)
  local parts = {}
  for i, cell in ipairs(cells) do
    parts[i] = cell[1] .. "," .. cell[2]
  end
  table.sort(parts)
  return table.concat(parts, " ")
end

--- Reads a bot's move. Gives nothing if it is malformed.
---@param move any
---@return string? letter
---@return luamino.Point[]? cells
function tbp.read_move(move)
  local place = type(move) == "table" and move.location
  if type(place) ~= "table" or type(place.x) ~= "number" or type(place.y) ~= "number" then
    return
  end
  local quarters = QUARTERS[place.orientation]
  local x, y = math.tointeger(place.x), math.tointeger(place.y)
  -- The protocol and fumen agree on each piece's centre cell.
  local cells = quarters and x and y and field.cells_around(place.type, quarters, x, y)
  if cells then return place.type, cells end
end

--- What is left of a bag of seven after the last piece seen, or nil if that cannot be told.
---@param history table<integer, string> the letters dealt, by their number from 1
---@param dealt integer
---@return string[]?
function tbp.bag_state(history, dealt)
  local drawn, left = {}, {}
  for number = dealt - dealt % 7 + 1, dealt do
    if not history[number] or drawn[history[number]] then return nil end
    drawn[history[number]] = true
  end
  for _, letter in ipairs(LETTERS) do
    if not drawn[letter] then left[#left + 1] = letter end
  end
  return left
end

return tbp
