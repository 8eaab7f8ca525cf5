---@type luamino.Pieces
return {
  kind = "pieces",
  title = "Trominoes",
  description = "The two pieces of three cells.",
  pieces = {
    { name = "I", color = "cyan", shape = { "###" } },
    { name = "L", color = "orange", shape = { "#.", "##" } },
  },
}
