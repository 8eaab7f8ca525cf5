local history = require("shared/history")

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "TGM 1",
  description = "Draws up to four times for a piece that is not among the last four.",
  new = history.redrawing("ZZZZ", 4),
}
