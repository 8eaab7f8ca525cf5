-- Made on the Custom game screen. Edit it as you like.
---@type luamino.Mode
return {
  kind = "mode",
  title = "Custom",
  extends = "marathon",
  pieces = "drawn",
  goal = { lines = 20 },
}
