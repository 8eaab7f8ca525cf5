local LEAST_SECONDS = 0.5

--- Whether an effect may light a large part of a board now. All that ask in one frame get the same
--- answer, and then none may for a while, so a board never flashes more than twice in a second.
---@param board luamino.SceneBoard
---@return boolean
return function(board)
  local now, last = board.scene.seconds, board.vars.flashed_at
  if last and now ~= last and now - last < LEAST_SECONDS then return false end
  board.vars.flashed_at = now
  return true
end
