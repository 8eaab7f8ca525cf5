---@type luamino.Mode
return {
  kind = "mode",
  title = "Pentomino",
  description = "A short marathon with the eighteen pieces of five cells.",
  group = "More ways to play",
  order = 3,
  extends = "marathon",

  ranks = { 1500, 6000, 15000, 25000, 40000 },
  pieces = "pentominoes",
  goal = { lines = 50 },
  options = {
    width = { title = "Width", setting = "board.width", choices = { 10, 12, 14 }, order = 3 },
  },
}
