-- The rotation of the third Grand Master game.

local ars = require("ars")

local OFF_THE_WALL = { { 0, 0 }, { 1, 0 }, { 2, 0 }, { -1, 0 } }
local OFF_THE_FLOOR = { { 0, 0 }, { 0, 1 }, { 0, 2 } }
local POINTING_UP = { { 0, 0 }, { 1, 0 }, { -1, 0 }, { 0, 1 } }

---@param board luamino.Board
---@param piece luamino.Piece
---@param direction luamino.Direction
---@return boolean
local function touches(board, piece, direction)
  return not board:can_move(piece.shape, piece.state, piece.x, piece.y, direction)
end

---@type luamino.Rotation
return {
  kind = "rotation",
  title = "ARS 3",
  description = "ARS with wall kicks for the I, and one floor kick for the I and the T.",
  extends = "ars",
  kicks = {
    I = {
      ["0>1"] = OFF_THE_FLOOR,
      ["0>3"] = OFF_THE_FLOOR,
      ["2>1"] = OFF_THE_FLOOR,
      ["2>3"] = OFF_THE_FLOOR,
      ["1>0"] = OFF_THE_WALL,
      ["1>2"] = OFF_THE_WALL,
      ["3>0"] = OFF_THE_WALL,
      ["3>2"] = OFF_THE_WALL,
    },
    T = { ["1>2"] = POINTING_UP, ["3>2"] = POINTING_UP },
  },

  allow_kick = function(board, piece, to, dx, dy)
    if dy > 0 then return not piece.data.floor_kicked and touches(board, piece, "down") end
    if dx ~= 0 and piece.type.standard == "I" then
      return touches(board, piece, "left") or touches(board, piece, "right")
    end
    return ars.allow_kick(board, piece, to, dx, dy)
  end,

  -- The turn after the floor kick is the last free one. From then on, the piece locks when it
  -- lands, or turns on the stack.
  on_turn = function(game, turn)
    local piece = game.piece --[[@as luamino.Piece]]
    local data = piece.data
    if data.locks_below and not game:can_move("down") then return game:lock() end
    if data.floor_kicked then data.locks_below = piece.y end
    if turn.dy > 0 then data.floor_kicked = true end
  end,

  on_frame = function(game)
    local piece = game.piece
    local row = piece and piece.data.locks_below
    if piece and row and piece.y < row and not game:can_move("down") then game:lock() end
  end,

  on_hold = function(_, piece)
    piece.data.floor_kicked, piece.data.locks_below = nil, nil
  end,
}
