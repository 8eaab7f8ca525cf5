--- Helpers for the modes that read their buttons once a frame and look their speeds up in tables.
local sampled = {}

--- Whether a button is down in this frame. A tap that falls between two readings is not lost.
---@param game luamino.Game
---@param action string
---@return boolean
function sampled.held(game, action)
  return game.down[action] or game.pressed[action] or false
end

--- Whether the piece came in during this frame, too late to be moved. The game's first piece is
--- there before frame 0.
---@param game luamino.Game
---@param piece luamino.Piece
---@return boolean
function sampled.entering(game, piece)
  return piece.entered == game.frame and game.frame > 0
end

--- Turns the piece if a turn button is newly pressed. Clockwise wins.
---@param game luamino.Game
function sampled.turn(game)
  local turn = game.pressed.cw and "cw" or game.pressed.ccw and "ccw"
  if turn then game:turn(turn) end
end

--- The row of a table that holds at a level.
---@generic Row
---@param rows Row[] each starts with its first level; lowest first
---@param level integer
---@return Row
function sampled.row_at(rows, level)
  for i = #rows, 2, -1 do
    if level >= rows[i][1] then return rows[i] end
  end
  return rows[1]
end

return sampled
