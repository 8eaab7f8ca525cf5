---@type luamino.Mode
return {
  kind = "mode",
  title = "Score race",
  description = "Score 25000 points as fast as you can.",
  group = "Modern",
  order = 31,
  variant_of = "ultra",
  rank = "time",
  ranks = {
    480,
    300,
    180,
    110,
    65,
    ["points=10000"] = { 190, 120, 72, 44, 26 },
    ["points=30000"] = { 575, 360, 215, 130, 78 },
  },

  goal = { score = 25000 },
  fields = { level = false },
  options = {
    points = { title = "Points", setting = "goal.score", choices = { 10000, 25000, 30000 } },
  },
}
