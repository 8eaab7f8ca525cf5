---@type luamino.Mode
return {
  kind = "mode",
  title = "Zen",
  description = "No goal and no hurry: the pieces never speed up.",
  group = "Modern",
  order = 4,
  music = "drift",
  variant_of = "zen_endless",

  ranks = { 5000, 20000, 50000, 150000, 500000 },
  fields = { level = false },
}
