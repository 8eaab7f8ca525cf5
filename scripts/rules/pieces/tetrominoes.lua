---@type luamino.Pieces
return {
  kind = "pieces",
  title = "Tetrominoes",
  description = "The seven pieces of four cells.",
  pieces = {
    { name = "I", color = "cyan", shape = { "####" } },
    { name = "J", color = "blue", shape = { "#..", "###" } },
    { name = "L", color = "orange", shape = { "..#", "###" } },
    { name = "O", color = "yellow", shape = { "##", "##" } },
    { name = "S", color = "green", shape = { ".##", "##." } },
    { name = "T", color = "purple", shape = { ".#.", "###" } },
    { name = "Z", color = "red", shape = { "##.", ".##" } },
  },
}
