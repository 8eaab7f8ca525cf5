local bag = require("bag")

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Double bag",
  description = "Deals from a bag that holds every piece twice.",
  new = function(pieces, random, game)
    return bag.new(table.move(pieces, 1, #pieces, #pieces + 1), random, game)
  end,
}
