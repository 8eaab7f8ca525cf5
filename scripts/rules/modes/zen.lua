---@type luamino.Mode
return {
  kind = "mode",
  title = "Zen",
  description = "No goal and no hurry: the pieces never speed up.",
  group = "Modern",
  order = 4,
  variant_of = "zen_endless",

  fields = { level = false },
}
