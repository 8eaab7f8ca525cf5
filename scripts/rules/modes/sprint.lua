---@type luamino.Mode
return {
  kind = "mode",
  title = "Sprint",
  description = "Clear 40 lines as fast as you can.",
  group = "Modern",
  order = 2,

  goal = { lines = 40 },
  rank = "time",
  ranks = {
    180,
    100,
    60,
    40,
    25,
    ["lines=20"] = { 85, 48, 29, 19, 12 },
    ["lines=100"] = { 460, 260, 155, 105, 66 },
    ["lines=1000"] = { 4800, 2750, 1650, 1120, 720 },
  },
  fields = { level = false, score = false, time = { order = 0 } },
  options = {
    lines = { title = "Lines", setting = "goal.lines", choices = { 20, 40, 100, 1000 } },
  },
}
