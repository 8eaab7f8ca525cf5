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
    ["score=10000"] = { 190, 120, 72, 44, 26 },
    ["score=30000"] = { 575, 360, 215, 130, 78 },
  },

  goal = { score = 25000 },
  fields = { level = false },
  options = {
    score = { title = "Points", setting = "goal.score", choices = { 10000, 25000, 30000 } },
  },
}
