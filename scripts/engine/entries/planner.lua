--- The entry points by which `luamino check` clears lines. They know only the geometry of drops, so
--- they serve for any pieces and width, and they call no script.
local current = require("engine.entries.game").current

local entries = {}

local TURNS = { {}, { "cw" }, { "ccw" }, { "cw", "cw" } }
local MAX_MOULDS = 8

---@param bits integer
---@return integer
local function count_bits(bits)
  local count = 0
  while bits ~= 0 do
    bits, count = bits & bits - 1, count + 1
  end
  return count
end

--- How untidy a stack is: its covered cells, and the edges between filled and empty cells.
---@param board luamino.Board
---@return integer
local function disorder(board)
  local width = board:size()
  local all, cost, covered, above = ~(-1 << width), 0, 0, 0
  for y = board:height() - 1, 0, -1 do
    local row = board:row(y)
    local edges = count_bits((row ~ (row << 1 | 1)) & all) + (~row >> width - 1 & 1)
    cost = cost + 3 * edges + 8 * count_bits(covered & ~row) + 16 * count_bits(above & ~row)
    covered, above = covered | row, row
  end
  return cost
end

--- Where a piece is after some turns; nil if one of them fails.
---@param board luamino.Board
---@param piece luamino.Piece
---@param turns luamino.Turn[]
---@return integer? state
---@return integer x
---@return integer y
local function after_turns(board, piece, turns)
  local state, x, y = piece.state, piece.x, piece.y
  for _, turn in ipairs(turns) do
    local to = piece.type.turns[state][turn] --[[@as integer]]
    local kick, dx, dy = board:try_kicks(piece.shape, to, x, y, piece.type.kicks[state][to])
    if not kick then return nil, x, y end
    state, x, y = to, x + dx, y + dy
  end
  return state, x, y
end

---@param board luamino.Board
---@param piece luamino.Piece
---@param state integer
---@param x integer
---@param y integer
---@return integer
local function cost_of_drop(board, piece, state, x, y)
  local after, shape = board:copy(), piece.shape
  y = y - board:drop_distance(shape, state, x, y)
  after:place(shape, state, x, y, piece.values)
  local _, bottom, _, height = shape:bounds(state)
  return 2 * (2 * (y + bottom) + height) - 4 * after:clear_rows() + disorder(after)
end

---@param board luamino.Board
---@param piece luamino.Piece
---@return string[]
local function plan(board, piece)
  local shape, scale = piece.shape, piece.type.scale
  local least, best_turns, best_shifts = math.huge, {}, 0
  for _, turns in ipairs(TURNS) do
    local state, x, y = after_turns(board, piece, turns)
    if state then
      local left = board:distance(shape, state, x, y, "left") // scale
      for shifts = -left, board:distance(shape, state, x, y, "right") // scale do
        local cost = cost_of_drop(board, piece, state, x + shifts * scale, y)
        if cost < least then
          least, best_turns, best_shifts = cost, turns, shifts
        end
      end
    end
  end
  local actions = { table.unpack(best_turns) }
  for _ = 1, math.abs(best_shifts) do
    actions[#actions + 1] = best_shifts < 0 and "left" or "right"
  end
  return actions
end

--- The turns and shifts that bring the active piece over a good place.
---@return string[] actions none if a script has made the piece into something else
function entries.plan()
  local game = current()
  local ok, actions = pcall(plan, game.board, game.piece)
  return ok and actions or {}
end

--- Rows that are full but for a shaft down which a piece drops into its own shape.
---@param cells luamino.Point[] from row 0
---@param width integer
---@param depth integer
---@return string[] rows from the top
local function mould(cells, width, depth)
  local floors, rows = {}, {}
  for _, cell in ipairs(cells) do
    floors[cell[1]] = math.min(floors[cell[1]] or depth, cell[2])
  end
  for y = depth - 1, 0, -1 do
    local row = {}
    for x = 0, width - 1 do
      row[x + 1] = y >= (floors[x] or depth) and "." or "#"
    end
    rows[#rows + 1] = table.concat(row)
  end
  return rows
end

--- Positions in which the first piece clears each number of rows that it can, and the whole board.
---@return { board: string[], queue: string[] }[]
function entries.moulds()
  local game, positions = current(), {}
  local width, types = game.board:size(), game.types
  for i = 1, #types, (#types + MAX_MOULDS - 1) // MAX_MOULDS do
    local shape = types[i].shape
    for state = 0, math.min(2, shape:states()) - 1 do
      local left, bottom, wide, tall = shape:bounds(state)
      local x = (width - wide) // (2 * types[i].scale) * types[i].scale
      for depth = 1, math.min(tall, game.settings.board.height - 1) do
        local board = mould(shape:cells(state, x - left, -bottom), width, depth)
        positions[#positions + 1] = { board = board, queue = { types[i].name } }
      end
    end
  end
  return positions
end

return entries
