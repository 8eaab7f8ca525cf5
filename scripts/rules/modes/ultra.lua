---@type luamino.Mode
return {
  kind = "mode",
  title = "Ultra",
  description = "Score all you can in two minutes.",
  group = "Modern",
  order = 3,

  ranks = { 5000, 15000, 30000, 55000, 90000 },
  goal = { frames = 2 * 60 * 60 },
  fields = { level = false },
}
