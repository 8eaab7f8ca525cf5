---@type luamino.Mode
return {
  kind = "mode",
  title = "Sprint",
  description = "Clear 40 lines as fast as you can.",
  group = "Modern",
  order = 2,

  goal = { lines = 40 },
  rank = "time",
  fields = { level = false, score = false, time = { order = 0 } },
  options = {
    lines = { title = "Lines", setting = "goal.lines", choices = { 20, 40, 100, 1000 } },
  },
}
