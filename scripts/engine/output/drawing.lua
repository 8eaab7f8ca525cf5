--- Runs a game's `on_draw` hooks, and gives the list of what they drew.
---@param game luamino.Game
---@return luamino.DrawItem[]
return function(game)
  local draw = game.internal.hooks.on_draw
  if not draw then return {} end
  local canvas = require("engine.canvas").new("board")
  draw(game, canvas)
  return canvas:finish()
end
