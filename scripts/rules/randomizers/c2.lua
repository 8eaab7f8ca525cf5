---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "C2",
  description = "Deals the heaviest piece, by weights that drift at random.",
  new = function(pieces, random)
    local weights = {}
    return function()
      local heaviest = 1
      for i = 1, #pieces do
        weights[i] = (weights[i] or 0) / 2 + random:number()
        if weights[i] > weights[heaviest] then heaviest = i end
      end
      weights[heaviest] = weights[heaviest] / 3.5
      return pieces[heaviest]
    end
  end,
}
