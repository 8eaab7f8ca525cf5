---@type luamino.Mode
return {
  kind = "mode",
  title = "Perfect hunt",
  family = "Perfect clears",
  description = "Empty the board as often as you can within 100 lines.",
  group = "Challenges",
  order = 30,
  ranks = { 2, 8, 14, 20, 24 },

  extends = require("shared/perfect_count"),
  goal = { lines = 100 },
  gravity = 1 / 150,
  timing = { lock = math.huge, resets = false },
}
