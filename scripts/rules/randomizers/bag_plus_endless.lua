local bags = require("shared/bags")

---@type luamino.Randomizer
local endless = {
  kind = "randomizer",
  title = "Bag + 1, nested",
  description = "Each bag has one more piece, and those extra pieces follow the same rule.",
}
endless.new = bags.plus(1, endless)

return endless
