local resting = require("shared/resting")

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "No repeats",
  description = "Draws evenly, but never the same piece twice running.",
  new = function(pieces, random)
    return resting(pieces, random, 1, {})
  end,
}
