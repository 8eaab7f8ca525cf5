local guideline = require("../scoring/shared/guideline_tables")

local PERFECT_CLEAR = 3500

--- The count of lines at which a level ends. Level n takes 2.1 n of them, rounded up.
---@param level integer
---@return integer
local function end_of(level)
  local lines = 0
  for n = 1, level do
    lines = lines + (21 * n + 9) // 10
  end
  return lines
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Blitz",
  description = "Two minutes to score, with levels that multiply your points and your speed.",
  group = "Modern",
  order = 3.5,
  ranks = { 10000, 30000, 80000, 200000, 500000 },

  rotation = "srs_plus",
  goal = { frames = 2 * 60 * 60 },
  fields = {
    lines = {
      max = function(game)
        return end_of(game.level)
      end,
    },
  },

  gravity = function(game)
    local steps = math.min(game.level, 20) - 1
    return 1 / (60 * (0.65 - 0.007 * steps) ^ steps)
  end,

  scoring = {
    extends = "guideline",
    on_clear = function(game, clear)
      if not clear.perfect then return end
      game.score = game.score + (PERFECT_CLEAR - guideline.perfect_points(clear)) * game.level
    end,
  },

  on_clear = function(game)
    while game.lines >= end_of(game.level) do
      game.level = game.level + 1
    end
  end,
}
