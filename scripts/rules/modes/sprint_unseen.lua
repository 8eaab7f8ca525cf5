---@type luamino.Mode
return {
  kind = "mode",
  title = "No warning",
  description = "A sprint with no previews, no hold and no bag.",
  group = "Challenges",
  order = 52,
  variant_of = "sprint_no_i",
  ranks = { 240, 140, 100, 75, 60 },

  extends = "sprint",
  randomizer = "uniform",
  previews = 0,
  hold = false,
}
