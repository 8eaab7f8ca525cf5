-- The rotation of the first two Grand Master games. Pieces keep to the floor of their box.

local CENTRE_RULE = { J = true, L = true, T = true }

--- The column of its box, from 0, in which a turn first meets the stack, reading from the top left.
---@param board luamino.Board
---@param piece luamino.Piece
---@param to integer
---@return integer?
local function first_blocked_column(board, piece, to)
  local scale, left = piece.type.scale, piece.shape:bounds(piece.state)
  local top, first = math.mininteger, nil
  for _, cell in ipairs(piece.shape:cells(to)) do
    if board:get(piece.x + cell[1], piece.y + cell[2]) ~= 0 then
      local column, row = (cell[1] - left) // scale, cell[2] // scale
      if row > top or row == top and column < first then
        top, first = row, column
      end
    end
  end
  return first
end

---@type luamino.Rotation
return {
  kind = "rotation",
  title = "ARS",
  description = "Arcade rotation: one step right, then one left, and none for the I.",
  shapes = {
    I = {
      states = {
        "..../####/..../....",
        "..#./..#./..#./..#.",
        "..../####/..../....",
        "..#./..#./..#./..#.",
      },
    },
    J = { states = { ".../###/..#", ".#./.#./##.", ".../#../###", ".##/.#./.#." } },
    L = { states = { ".../###/#..", "##./.#./.#.", ".../..#/###", ".#./.#./.##" } },
    O = { shape = "##/##" },
    S = { states = { ".../.##/##.", "#../##./.#.", ".../.##/##.", "#../##./.#." } },
    T = { states = { ".../###/.#.", ".#./##./.#.", ".../.#./###", ".#./.##/.#." } },
    Z = { states = { ".../##./.##", "..#/.##/.#.", ".../##./.##", "..#/.##/.#." } },
  },
  kicks = { default = { { 0, 0 }, { 1, 0 }, { -1, 0 } }, I = { { 0, 0 } }, O = { { 0, 0 } } },
  half_turn = false,

  -- A flat J, L or T does not kick if the first cell in its way is in its middle column.
  allow_kick = function(board, piece, to)
    if not CENTRE_RULE[piece.type.standard] or piece.state % 2 == 1 then return true end
    return first_blocked_column(board, piece, to) ~= 1
  end,
}
