---@type luamino.Rotation
return {
  kind = "rotation",
  title = "Sega",
  description = "The states of ARS, with no kicks at all.",
  extends = "ars",
  kicks = { default = { { 0, 0 } } },
  allow_kick = false,
}
