--- The entry points by which `luamino check` clears lines. They know only the geometry of drops, so
--- they serve for any pieces and width, and they call no script.
local current = require("engine.entries.game").current
local styles = require("engine.styles")

local entries = {}

local TURNS = { {}, { "cw" }, { "ccw" }, { "cw", "cw" } }
local MAX_TYPES = 8

--- In rows a frame. From here on, a piece is on the stack before the next move comes.
local INSTANT = 2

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

--- The steps up that a piece would have to climb, going out from the middle along the stack.
---@param board luamino.Board
---@return integer
local function climbs(board)
  local width, total = board:size(), 0
  for x = 1, width - 1 do
    local rise = board:height(x) - board:height(x - 1)
    total = total + math.max(0, x < width // 2 and -rise or rise)
  end
  return total
end

--- Makes a move with a pose, as the game would.
---@param game luamino.Game
---@param pose luamino.Pose
---@param move luamino.Turn|"left"|"right"
---@return boolean moved
local function try_move(game, pose, move)
  local board, type, state = game.board, game.piece.type, pose.state
  local fits, dx, dy
  if move == "left" or move == "right" then
    dx, dy = (move == "left" and -1 or 1) * (game.settings.stride or type.scale), 0
    fits = board:fits(type.shape, state, pose.x + dx, pose.y)
  else
    state = type.turns[state][move] --[[@as integer]]
    fits, dx, dy = board:try_kicks(type.shape, state, pose.x, pose.y, type.kicks[pose.state][state])
  end
  if not fits then return false end
  pose.state, pose.x, pose.y = state, pose.x + dx, pose.y + dy
  if game.settings.gravity >= INSTANT then
    pose.y = pose.y - board:drop_distance(type.shape, state, pose.x, pose.y)
  end
  return true
end

---@param game luamino.Game
---@param pose luamino.Pose
---@return integer
local function cost_of_drop(game, pose)
  local after, piece = game.board:copy(), game.piece --[[@as luamino.Piece]]
  local y = pose.y - after:drop_distance(piece.shape, pose.state, pose.x, pose.y)
  after:place(piece.shape, pose.state, pose.x, y, piece.values)
  local _, bottom, _, height = piece.shape:bounds(pose.state)
  local cost = 2 * (2 * (y + bottom) + height) - 4 * after:clear_rows() + disorder(after)
  return game.settings.gravity >= INSTANT and cost + 3 * climbs(after) or cost
end

---@param game luamino.Game
---@return string[]
local function plan(game)
  local least, best, piece = math.huge, {}, game.piece --[[@as luamino.Piece]]
  for _, turns in ipairs(TURNS) do
    for _, side in ipairs({ "left", "right" }) do
      local pose, moves = { state = piece.state, x = piece.x, y = piece.y }, {}
      for _, turn in ipairs(turns) do
        if try_move(game, pose, turn) then moves[#moves + 1] = turn end
      end
      repeat
        local cost = cost_of_drop(game, pose)
        if cost < least then
          least, best = cost, { table.unpack(moves) }
        end
        moves[#moves + 1] = side
      until not try_move(game, pose, side)
    end
  end
  return best
end

--- The turns and shifts that bring the active piece over a good place.
---@return string[] actions none if a script has made the piece into something else
function entries.plan()
  local ok, actions = pcall(plan, current())
  return ok and actions or {}
end

--- Rows that are full but for a shaft down which a piece drops into its own shape.
---@param cells luamino.Point[] from row 0
---@param width integer
---@param depth integer
---@return string[] rows from the top
local function shaft_board(cells, width, depth)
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
function entries.clearing_positions()
  local game, positions = current(), {}
  local width, types = game.board:size(), game.cursor and {} or game.types
  for i = 1, #types, math.max(1, (#types + MAX_TYPES - 1) // MAX_TYPES) do
    local shape, scale = types[i].shape, types[i].scale
    for state = 0, math.min(2, shape:states()) - 1 do
      local left, bottom, wide, tall = shape:bounds(state)
      local x = (width - wide) // (2 * scale) * scale
      for depth = scale, math.min(tall, game.settings.board.height - 1), scale do
        local board = shaft_board(shape:cells(state, x - left, -bottom), width, depth)
        positions[#positions + 1] = { board = board, queue = { types[i].name } }
      end
    end
  end
  return positions
end

--- The letters that stand for more than one cell. The cells of a piece count as one, and so do the
--- shades of a colour, and a cell's joined forms.
---@return table<string, true>
function entries.shared_letters()
  local game, group, first, shared = current(), {}, {}, {}
  for _, type in ipairs(game.types) do
    for _, value in ipairs(type.values) do
      group[styles.number(value)] = type
    end
  end
  for _, color in ipairs(game.internal.colors or {}) do
    for _, value in ipairs(type(color) == "table" and color or {}) do
      group[styles.number(value)] = color
    end
  end
  for number, sides in pairs(game.internal.joined or {}) do
    for _, joined in pairs(sides) do
      group[joined] = group[number] or number
    end
  end
  for number = 1, #styles.all do
    local letter, own = styles.letters[number], group[number] or number
    first[letter] = first[letter] or own
    if first[letter] ~= own and letter ~= "#" then shared[letter] = true end
  end
  return shared
end

--- The rows of the board that the game starts with, if its mode gives one.
---@return string[]?
function entries.first_board()
  return (current().internal.merged.start or {}).board
end

return entries
