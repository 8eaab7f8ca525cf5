---@type luamino.Match
return {
  kind = "match",
  title = "Doubles",
  description = "Two against two, with a well for each pair.",
  order = 11,
  extends = "versus",

  wells = { 1, 1, 2, 2 },
}
