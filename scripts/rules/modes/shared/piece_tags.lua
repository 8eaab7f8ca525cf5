--- Tells which piece a cell of the stack came from. The tag is kept in the cell's value, between
--- the 16 bits that say how it looks and the 3 that `cascade` uses, so it moves with the cell.
local piece_tags = {}

local SHIFT, LAST, LOOK = 16, 0x1fff, 0xffff

--- Tags the cells of the piece that has just locked.
---@param game luamino.Game
---@param lock luamino.Lock
---@return integer tag
function piece_tags.add(game, lock)
  local tag = game.pieces % LAST + 1
  for _, cell in ipairs(game:cells(lock.piece)) do
    local value = game.board:get(cell[1], cell[2]) or 0
    if value ~= 0 then game.board:set(cell[1], cell[2], value & ~(LAST << SHIFT) | tag << SHIFT) end
  end
  return tag
end

---@param value integer
---@return integer tag 0 for a cell that came from no piece
function piece_tags.of(value)
  return value >> SHIFT & LAST
end

--- Changes how a cell looks, and nothing else about it.
---@param board luamino.Board
---@param x integer
---@param y integer
---@param look integer from `luamino.cell`
function piece_tags.restyle(board, x, y, look)
  board:set(x, y, board:get(x, y) & ~LOOK | look)
end

return piece_tags
