-- Made in the Piece lab. Edit it as you like.
---@type luamino.Pieces
return {
  kind = "pieces",
  title = "Drawn",
  pieces = {
    {
      name = "I",
      color = "cyan",
      shape = {
        "###",
      },
    },
    {
      name = "L",
      color = "orange",
      shape = {
        "#.",
        "##",
      },
    },
  },
}
