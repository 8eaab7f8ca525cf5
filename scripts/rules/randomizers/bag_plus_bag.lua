local bag = require("bag")
local bags = require("shared/bags")

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Bag + 1 from a bag",
  description = "Each bag has one more piece, which comes from a second bag.",
  new = bags.plus(1, bag),
}
