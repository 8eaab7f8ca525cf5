local bags = require("shared/bags")

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Reverb",
  description = "Each bag holds every piece a random number of times, most often twice.",
  new = function(pieces, random)
    return bags.dealer(random, function()
      local echoes = {}
      for _, name in ipairs(pieces) do
        local strength = 1.0
        repeat
          table.insert(echoes, name)
          strength = strength - 0.15 - random:number()
        until strength < 0
      end
      return echoes
    end)
  end,
}
