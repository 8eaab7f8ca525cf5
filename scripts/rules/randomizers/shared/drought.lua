--- Randomizers that favour a piece by how many deals it has waited.
local shapes = require("shapes")

--- The wait with which a piece starts. S, Z and O start with none, and so cannot come first.
local HEAD_START = 3

--- The `new` of such a randomizer.
---@param weigh fun(wait: integer): integer the chances of a piece that has waited so long; 0 for 0
---@return fun(pieces: string[], random: luamino.Random, game: luamino.Game): fun(): string
return function(weigh)
  return function(pieces, random, game)
    local openers, square, waits = shapes.openers(pieces, game), shapes.named(game, "O")[1], {}
    for i, name in ipairs(pieces) do
      waits[i] = shapes.find(openers, name) and HEAD_START or 0
    end
    return function()
      local total, chosen = 0, 0
      for _, wait in ipairs(waits) do
        total = total + weigh(wait)
      end
      local draw = random:integer(1, total)
      repeat
        chosen = chosen + 1
        draw = draw - weigh(waits[chosen])
      until draw <= 0
      for i, wait in ipairs(waits) do
        -- After the first deal, the O catches up at once.
        waits[i] = i == chosen and 1 or wait == 0 and pieces[i] == square and HEAD_START or wait + 1
      end
      return pieces[chosen]
    end
  end
end
