local bag = require("bag")
local bags = require("shared/bags")

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Ninefold bag",
  description = "Deals from a bag that holds every piece nine times.",
  new = function(pieces, random, game)
    return bag.new(bags.copies(pieces, 9), random, game)
  end,
}
