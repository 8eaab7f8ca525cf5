local drought = require("shared/drought")

local LONGEST_WAIT = 26

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Drought, exponential",
  description = "A piece's chances double with each deal that it waits.",
  new = drought(function(wait)
    return (1 << math.min(wait, LONGEST_WAIT)) // 2
  end),
}
