local drought = require("shared/drought")

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Drought, linear",
  description = "A piece's chances grow with its wait.",
  new = drought(function(wait)
    return wait
  end),
}
