-- The Death mode of the second Grand Master game.

local arcade = require("shared/arcade")

--- From each level, in frames.
local DELAYS = {
  { 0, entry = 18, entry_after_clear = 14, clear = 12, lock = 30, das = 11 },
  { 100, entry = 14, entry_after_clear = 8, clear = 6, lock = 26, das = 11 },
  { 200, entry = 14, entry_after_clear = 8, clear = 6, lock = 22, das = 10 },
  { 300, entry = 8, entry_after_clear = 8, clear = 6, lock = 18, das = 9 },
  { 400, entry = 7, entry_after_clear = 7, clear = 5, lock = 15, das = 7 },
  { 500, entry = 6, entry_after_clear = 6, clear = 4, lock = 15, das = 7 },
}

--- Only a player who reaches this level within this many frames may go on.
local GATE_LEVEL, GATE_FRAMES = 500, 12300

local grade = "-"

---@type luamino.Mode
return {
  kind = "mode",
  title = "Death",
  description = "Instant gravity from the start, and ever shorter delays.",
  group = "Arcade",
  order = 2,
  scene = "furnace",
  music = "meltdown",
  extends = arcade.settings({ delays = DELAYS }),

  ranks = { 2000, 12000, 35000, 80000, 126000 },
  randomizer = "tgm2",
  gravity = 20,
  ghost = false,
  options = {
    rate = {
      title = "Frames a second",
      setting = "timing.rate",
      choices = { 60, 61.68 },
      order = 2,
    },
  },

  fields = {
    grade = {
      title = "Grade",
      order = 0,
      value = function()
        return grade
      end,
    },
  },

  on_clear = function(game, clear)
    if game.level == 999 then grade = "GM" end
    if game.level < GATE_LEVEL or game.level - clear.lines >= GATE_LEVEL then return end
    if game.frame < GATE_FRAMES then
      grade = "M"
    else
      game.level = GATE_LEVEL
      game:finish("lost", "Level 500 took over 3:25")
    end
  end,
}
