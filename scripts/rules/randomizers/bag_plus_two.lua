local bags = require("shared/bags")
local uniform = require("uniform")

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Bag + 2",
  description = "Each bag has two more pieces, chosen at random.",
  new = bags.plus(2, uniform),
}
