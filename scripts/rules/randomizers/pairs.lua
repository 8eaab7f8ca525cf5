local bag = require("bag")
local bags = require("shared/bags")

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Pairs",
  description = "Shuffles three each of two random pieces.",
  new = function(pieces, random, game)
    return bags.dealer(random, function()
      local draw = bag.new(pieces, random, game)
      return bags.copies({ draw(), draw() }, 3)
    end)
  end,
}
