-- The Strategy mode of Cambridge: all the thinking is done before the piece enters.

local arcade = require("shared/arcade")

--- The entry delay and the clear delay of each section.
local WAITS = { 60, 54, 48, 42, 36, 30, 24, 21, 18, 15 }

local delays = {}
for i, wait in ipairs(WAITS) do
  local level = 100 * (i - 1)
  delays[i] = { level, entry = wait, clear = wait, lock = level < 700 and 8 or 6, das = 6 }
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Foresight",
  description = "A long wait before each piece, and then only an instant to place it.",
  group = "Arcade",
  order = 16,
  variant_of = "death",
  extends = arcade.settings({ delays = delays }),
  rank = "level",
  ranks = { 100, 250, 450, 700, 999 },

  randomizer = "tgm2",
  gravity = 20,
  ghost = false,
}
