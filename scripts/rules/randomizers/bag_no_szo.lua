local bags = require("shared/bags")
local shapes = require("shared/shapes")

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Bag, easy start",
  description = "A bag whose very first piece is never an S, a Z or an O.",
  new = function(pieces, random, game)
    local first
    local deal = bags.dealer(random, function(number)
      local left = bags.copies(pieces, 1)
      if number == 1 and #left > 1 then table.remove(left, shapes.find(left, first)) end
      return left
    end)
    return function()
      if first then return deal() end
      local openers = shapes.openers(pieces, game)
      first = openers[random:integer(1, #openers)]
      return first
    end
  end,
}
