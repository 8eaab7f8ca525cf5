local bag = require("bag")
local bags = require("shared/bags")

local EXTRAS = { 3, 2, 1, 1 }

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Bag + X",
  description = "The pieces of one more bag are spread over the first four.",
  new = function(pieces, random, game)
    return bags.with_extras(pieces, random, function(number)
      return EXTRAS[number] or 0
    end, bag.new(pieces, random, game))
  end,
}
