local bags = require("shared/bags")

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Bag - 1",
  description = "Each bag lacks one piece, chosen at random.",
  new = bags.minus(1),
}
