---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "One piece",
  description = "Deals only the first piece of the set: the I, of the usual seven.",
  new = function(pieces)
    return function()
      return pieces[1]
    end
  end,
}
