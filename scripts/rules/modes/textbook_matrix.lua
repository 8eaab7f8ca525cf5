-- Pieces turn as a 4 by 4 matrix does: see ../rotation/matrix4.lua.
---@type luamino.Mode
return {
  kind = "mode",
  title = "Matrix",
  description = "Every piece turns inside a 4 by 4 box.",
  group = "Textbook",
  family = "Textbook",
  order = 1,
  extends = require("shared/textbook"),

  ranks = { 1000, 2500, 5000, 10000, 20000 },
  rotation = "matrix4",
}
