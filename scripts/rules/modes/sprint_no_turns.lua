---@type luamino.Mode
return {
  kind = "mode",
  title = "No turns",
  description = "Clear as many lines as you can, up to 40, with pieces that cannot turn.",
  group = "Challenges",
  order = 51,
  variant_of = "sprint_no_i",
  ranks = { 10, 16, 24, 32, 40 },

  goal = { lines = 40 },
  timing = { lock = 180 },
  actions = { cw = false, ccw = false, flip = false },
  rank = "lines",
  fields = { score = false, level = false },
}
