--- What the textbook modes share: a steady fall, one preview, and 100 points a row.
---@type luamino.ModeSettings
return {
  board = { width = 10, height = 20 },
  randomizer = "uniform",
  scoring = "none",
  gravity = 1 / 30,
  spawn = { align = "top", drop = 0 },
  timing = { lock = 30, reset = "step" },
  spins = { corners = false },
  hold = false,
  ghost = false,
  previews = 1,
  actions = { flip = false },
  fields = { level = false },

  on_clear = function(game, clear)
    game.score = game.score + 100 * clear.lines
  end,
}
