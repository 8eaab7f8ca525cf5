-- Sega's arcade game of 1988.

local frame = require("shared/arcade_frame")

--- The frames to fall a row, from level 0.
local SPEEDS = {
  easy = { 48, 32, 24, 18, 14, 12, 10, 8, 6, 4, 12, 10, 8, 6, 4, 2 },
  normal = { 48, 24, 18, 15, 12, 10, 8, 6, 4, 2, 10, 8, 6, 4, 2, 1 },
  hard = { 40, 20, 16, 12, 10, 8, 6, 4, 2, 1, 10, 8, 6, 4, 2, 1 },
  hardest = { 30, 15, 12, 10, 8, 6, 4, 2, 1, 1, 8, 6, 4, 2, 1, 1 },
}
local POINTS, TOP_SCORE, TOP_LEVEL = { 100, 400, 900, 2000 }, 999999, 99
local LONG_LEVELS = { [0] = true, [9] = true, [10] = true, [15] = true }

local rows, level_start = 0, 0 -- of this level

---@param game luamino.Game
---@param points integer
local function add_points(game, points)
  game.score = math.min(game.score + points, TOP_SCORE)
end

---@param game luamino.Game
local function next_level(game)
  game.level, rows, level_start = math.min(game.level + 1, TOP_LEVEL), 0, game.frame
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Coin-op",
  description = "The arcade game of 1988: no kicks, but time to slide a piece that has landed.",
  group = "Arcade",
  order = 17,
  scene = "cabinet",
  extends = frame.settings,
  ranks = { 5000, 25000, 100000, 400000, 999999 },

  rotation = "sega",
  randomizer = "uniform",
  scoring = "none",
  ghost = false,
  levels = { first = 0 },
  timing = { entry = 30, clear = 42, lock = 30 },
  handling = { das = 20, initial_turn = false },
  actions = { sonic = false },
  options = {
    difficulty = {
      title = "Difficulty",
      default = "normal",
      choices = { "easy", "normal", "hard", "hardest" },
    },
  },

  gravity = function(game)
    -- A little over, so that so many frames add up to a whole row however they are rounded.
    return (1 + 1e-9) / SPEEDS[game.options.difficulty][math.min(game.level, 15) + 1]
  end,

  on_start = function()
    frame.controls.down_locks = false
  end,

  on_drop = function(game, fallen, kind)
    if kind == "soft" and game.settings.gravity < 1 then add_points(game, fallen) end
  end,

  on_lock = function(game, lock)
    local frames = LONG_LEVELS[math.min(game.level, 15)] and 3584 or 2304
    if lock.lines == 0 and game.frame - level_start >= frames then next_level(game) end
  end,

  on_clear = function(game, clear)
    local factor = math.min(game.level // 2 + 1, 5) * (clear.perfect and 10 or 1)
    add_points(game, (POINTS[math.min(clear.lines, 4)] or 0) * factor)
    rows = rows + clear.lines
    if rows >= 4 then next_level(game) end
  end,
}
