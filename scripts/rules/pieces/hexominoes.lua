---@type luamino.Pieces
return {
  kind = "pieces",
  title = "Hexominoes",
  description = "The sixty one-sided pieces of six cells.",
  pieces = luamino.polyominoes(6),
}
