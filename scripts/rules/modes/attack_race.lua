---@type luamino.Mode
return {
  kind = "mode",
  title = "Attack race",
  family = "Attack drills",
  description = "Send 100 lines of attack as fast as you can.",
  group = "Challenges",
  order = 10,
  ranks = { 300, 180, 120, 80, 50 },

  rank = "time",
  with = { (require("shared/attack_goal")) },
}
