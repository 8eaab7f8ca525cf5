--- Where a piece enters, how it turns and whether that is a spin. None of this needs a game.
local first_kick = require("luamino.core").kick

local motion = {}

--- Of a board, hidden ones included.
motion.MAX_ROWS = 128

--- The actions that shift a piece, each with its direction.
---@type table<string, integer?>
motion.SIDES = { left = -1, right = 1 }

---@type luamino.Turn[]
motion.TURNS = { "cw", "ccw", "flip" }

---@type table<any, true?>
motion.IS_TURN = {}
for _, turn in ipairs(motion.TURNS) do
  motion.IS_TURN[turn] = true
end

--- The position at which a piece enters: its box centred, and all of it on the board.
---@param type luamino.PieceType
---@param state integer
---@param board luamino.Board
---@param height integer the visible rows
---@param spawn luamino.Spawn
---@return integer x
---@return integer y
function motion.entry(type, state, board, height, spawn)
  local columns, rows = board:size()
  local left, bottom, wide, tall = type.shape:bounds(state)
  local box, scale = type.box, type.scale
  local x = ((columns - box.width) // scale + (type.rounds_right and 1 or 0)) // 2 * scale
    - box.left
  local y = height + spawn.row - bottom - (spawn.align == "top" and tall or 0)
  if x + left + wide > columns then x = columns - wide - left end
  if x + left < 0 then x = -left end
  x, y = x + type.entry[1] * scale, y + type.entry[2] * scale
  if y + bottom + tall > rows then y = rows - tall - bottom end
  return x, y
end

--- Refuses a set with a piece that cannot enter an empty board.
---@param set luamino.PieceSet
---@param board luamino.Board
---@param height integer
---@param spawn luamino.Spawn
function motion.verify(set, board, height, spawn)
  local columns, rows = board:size()
  for _, type in ipairs(set.list) do
    local place = set.places[type.name]
    local left, bottom, wide, tall = type.shape:bounds(0)
    local x, y = motion.entry(type, 0, board, height, spawn)
    if wide > columns then
      local message = "piece %s cannot enter: it is %d cells wide, and the board is %d"
      place:fail(message, type.name, wide, columns)
    elseif tall > rows or y + bottom < 0 or x + left < 0 or x + left + wide > columns then
      place:fail("piece %s cannot enter: it would be outside the board", type.name)
    end
  end
end

--- Finds the kick with which a piece can turn. Changes nothing.
---@param board luamino.Board
---@param piece luamino.Piece
---@param to integer the state after the turn
---@param offsets? luamino.Point[] to try in place of the turn's own kicks
---@return integer? kick from 1
---@return integer dx
---@return integer dy
---@return boolean? rests whether it then does
function motion.kick(board, piece, to, offsets)
  local type, x, y = piece.type, piece.x, piece.y
  if not (type.allow_kick or offsets) then
    return first_kick(board, piece.shape, to, x, y, type.kicks[piece.state][to])
  end
  for kick, offset in ipairs(offsets or type.offsets[piece.state][to]) do
    local dx, dy = offset[1], offset[2]
    if
      board:fits(piece.shape, to, x + dx, y + dy)
      and (not type.allow_kick or type.allow_kick(board, piece, to, dx, dy))
    then
      return kick, dx, dy, not board:fits(piece.shape, to, x + dx, y + dy - 1)
    end
  end
  return nil, 0, 0
end

---@param board luamino.Board
---@param piece luamino.Piece
---@return luamino.Spin
local function corner_spin(board, piece)
  local front, back = 0, 0
  for i, corner in ipairs(piece.type.corners[piece.state]) do
    if board:get(piece.x + corner[1], piece.y + corner[2]) ~= 0 then
      if i <= 2 then
        front = front + 1
      else
        back = back + 1
      end
    end
  end
  if front + back < 3 then return "none" end
  local full = piece.type.full_spin_kicks[piece.turned]
  local upgraded = full and piece.kick == full[piece.state]
  return (front == 2 or upgraded) and "full" or "mini"
end

local DIRECTIONS = { "up", "left", "right", "down" }

--- The spin that a piece earns by locking where it is.
---@param board luamino.Board
---@param piece luamino.Piece
---@param spins luamino.Spins
---@return luamino.Spin
function motion.spin(board, piece, spins)
  if not piece.turned then return "none" end
  local by_corners = spins.corners and piece.type.corners
  local spin = by_corners and corner_spin(board, piece) or "none"
  if spin ~= "none" or spins.immobile == "none" then return spin end
  for _, direction in ipairs(DIRECTIONS) do
    if board:can_move(piece.shape, piece.state, piece.x, piece.y, direction) then return "none" end
  end
  return by_corners and "mini" or spins.immobile --[[@as luamino.Spin]]
end

return motion
