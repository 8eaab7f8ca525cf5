local shapes = require("shared/shapes")

local DRAWS = 3

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Game Boy",
  description = "Tries to avoid three alike, with a slip that makes the L rare.",
  new = function(pieces, random, game)
    local names = shapes.seven(pieces, game, "LJIOZST") or pieces
    local before, last = random:integer(0, #names - 1), random:integer(0, #names - 1)
    return function()
      local drawn
      for _ = 1, DRAWS do
        drawn = random:integer(0, #names - 1)
        -- This is false for three alike, but also for many other threes.
        if before | last | drawn ~= before then break end
      end
      before, last = last, drawn
      return names[drawn + 1]
    end
  end,
}
