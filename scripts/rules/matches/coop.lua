---@type luamino.Match
return {
  kind = "match",
  title = "Co-op",
  description = "Two players in one well, with one score. You win or lose together.",
  order = 10,

  wells = { 1, 1 },
}
