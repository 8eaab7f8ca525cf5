---@type luamino.Modifier
return {
  kind = "modifier",
  title = "All spin",
  description = "Any piece that turns into a place it cannot move from earns a spin.",
  order = 4,

  spins = { corners = true, immobile = "full" },
}
