local RADIUS = 2.3

--- The filled cells that a bomb at (x, y) reaches.
---@param board luamino.Board
---@param x integer
---@param y integer
---@return luamino.FilledCell[]
return function(board, x, y)
  local reached = {}
  for _, cell in ipairs(board:find()) do
    if (cell[1] - x) ^ 2 + (cell[2] - y) ^ 2 <= RADIUS ^ 2 then table.insert(reached, cell) end
  end
  return reached
end
