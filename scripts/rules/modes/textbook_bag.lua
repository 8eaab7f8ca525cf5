-- The modern game in small: see ../randomizers/bag.lua and ../rotation/srs.lua.
---@type luamino.Mode
return {
  kind = "mode",
  title = "Bag",
  description = "A shuffled bag of seven, hold and wall kicks.",
  group = "Textbook",
  variant_of = "textbook_matrix",
  order = 5,
  extends = require("shared/textbook"),

  ranks = { 1000, 2500, 5000, 10000, 20000 },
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

  steps = {
    -- The engine asks for a piece when it knows fewer than seven, and gets a whole bag.
    deal = function(game, inherited)
      for _ = 2, #game.types do
        table.insert(game.queue, game:new_piece(inherited(game)))
      end
      return inherited(game)
    end,
  },
}
