-- Pieces turn as vectors about a cell: see ../rotation/pivot.lua.
---@type luamino.Mode
return {
  kind = "mode",
  title = "Pivot",
  description = "Every piece swings about one of its cells.",
  group = "Textbook",
  variant_of = "textbook_matrix",
  order = 2,
  extends = require("shared/textbook"),

  ranks = { 1000, 2500, 5000, 10000, 20000 },
  rotation = "pivot",
}
