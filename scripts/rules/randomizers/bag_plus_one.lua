local bags = require("shared/bags")
local uniform = require("uniform")

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Bag + 1",
  description = "Each bag has one more piece, chosen at random.",
  new = bags.plus(1, uniform),
}
