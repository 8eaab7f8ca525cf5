local drought = require("shared/drought")

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Drought, quadratic",
  description = "A piece's chances grow with the square of its wait.",
  new = drought(function(wait)
    return wait * wait
  end),
}
