-- Type A of the Game Boy game. shared/console.lua has its controls.

local console = require("shared/console")

local LAST_LEVEL = 20

--- Frames a row, by level.
local SPEEDS = { [0] = 53, 49, 45, 41, 37, 33, 28, 22, 17, 11, 10, 9, 8, 7, 6, 6, 5, 5, 4, 4, 3 }

---@type luamino.Mode
return {
  kind = "mode",
  title = "Handheld",
  description = "The pocket console's game: 18 rows and a slow auto-repeat.",
  group = "Console",
  order = 2,
  scene = "lcd",
  music = "pocket",
  extends = console.settings(3),

  ranks = {
    5000,
    25000,
    80000,
    200000,
    500000,
    ["level=*"] = { 5000, 25000, 80000, 200000, 500000 },
  },
  rotation = "gameboy",
  randomizer = "gameboy",
  board = { width = 10, height = 18 },
  spawn = { row = -1 },
  timing = { rate = 59.73, entry = 2, clear = 91 },
  handling = { das = 23, arr = 9 },
  options = {
    level = { title = "Start level", setting = "levels.first", min = 0, max = 9, order = 1 },
    heart = { title = "Heart mode", default = false, order = 2 },
  },

  gravity = function(game)
    local level = game.level + (game.options.heart and 10 or 0)
    return 1 / SPEEDS[math.min(level, LAST_LEVEL)]
  end,

  on_clear = function(game, clear)
    console.pay(game, clear.lines)
    game.level = math.max(game.level, math.min(game.lines // 10, LAST_LEVEL))
  end,
}
