local bags = require("shared/bags")

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Bag - 2",
  description = "Each bag lacks two pieces, chosen at random.",
  new = bags.minus(2),
}
