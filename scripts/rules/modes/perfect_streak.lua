local LINES = 4

local lines_before = 0

--- The height that the stack may have.
---@param game luamino.Game
---@return integer
local function limit(game)
  return (LINES - (game.lines - lines_before)) * game.settings.scale
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Perfect streak",
  description = "One perfect clear after another, and never build above the line.",
  group = "Challenges",
  order = 31,
  variant_of = "perfect_hunt",
  ranks = { 1, 5, 10, 25, 50 },

  extends = require("shared/perfect_count"),
  timing = { lock = 60 },
  gravity = function(game)
    return 1 / math.max(1, 20 - game.vars.perfect // 5)
  end,

  on_spawn = function(game)
    if game.board:height() == 0 then
      lines_before = game.lines
    elseif game.board:height() > limit(game) then
      game:say("Above the line")
      game:finish("lost", "too_high")
    end
  end,

  on_draw = function(game, canvas)
    canvas:rect(0, math.max(0, limit(game)), game.settings.board.width, 0.1, "red")
  end,
}
