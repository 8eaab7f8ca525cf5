-- The modern game in small: see ../randomizers/bag.lua and ../rotation/srs.lua.
---@type luamino.Mode
return {
  kind = "mode",
  title = "Bag",
  description = "A shuffled bag of seven, hold and wall kicks.",
  group = "Textbook",
  order = 5,
  extends = require("shared/textbook"),

  rotation = "srs",
  randomizer = "bag",
  previews = 7,
  hold = true,
  ghost = true,
  spawn = { align = "bottom", drop = 1 },
  timing = { reset = "move" },
  actions = {
    hard = { keys = { "up" } },
    ccw = { keys = { "z" } },
    cw = { keys = { "x" } },
    hold = { keys = { "c" } },
  },
}
