local resting = require("shared/resting")

--- As if the game had begun with O, O, Z and S.
local OUT_AT_FIRST = { S = 4, Z = 3, O = 2 }

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Strict history",
  description = "Draws evenly from the pieces that are not among the last four.",
  new = function(pieces, random, game)
    local out = {}
    for _, type in ipairs(game.types) do
      out[type.name] = OUT_AT_FIRST[type.standard]
    end
    return resting(pieces, random, 4, out)
  end,
}
