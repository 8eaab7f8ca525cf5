local history = require("shared/history")

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "TGM 2",
  description = "Draws up to six times for a piece that is not among the last four.",
  new = history.redrawing("ZSSZ", 6),
}
