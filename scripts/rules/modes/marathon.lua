---@type luamino.Mode
return {
  kind = "mode",
  title = "Marathon",
  description = "Clear 150 lines as the pieces fall ever faster.",
  group = "Modern",
  order = 1,

  ranks = { 20000, 100000, 250000, 400000, 600000 },
  pieces = "tetrominoes",
  rotation = "srs",
  randomizer = "bag",
  scoring = "guideline",
  board = { width = 10, height = 20 },
  goal = { lines = 150 },
  levels = { first = 1, lines = 10, last = 15 },
  timing = { entry = 0, clear = 0, lock = 30 },
  handling = { das = 10, arr = 2, sdf = 20, dcd = 0 },

  gravity = function(game)
    -- From level 19 the piece is always on the stack, and far beyond that the formula breaks down.
    local steps = math.min(game.level, 20) - 1
    local seconds_a_row = (0.8 - 0.007 * steps) ^ steps
    return 1 / (60 * seconds_a_row)
  end,

  options = {
    level = { title = "Start level", setting = "levels.first", min = 1, max = 15, order = 1 },
    lines = {
      title = "Lines",
      setting = "goal.lines",
      choices = { 50, 100, 150, 200, 300 },
      order = 2,
    },
  },
}
