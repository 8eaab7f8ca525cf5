---@type luamino.Mode
return {
  kind = "mode",
  title = "Zen",
  description = "No goal and no hurry: the pieces never speed up.",
  group = "Modern",
  order = 4,

  fields = { level = false },
}
