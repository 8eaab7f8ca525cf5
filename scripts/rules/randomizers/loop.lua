---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Loop",
  description = "Deals the pieces in the order of their set, again and again.",
  new = function(pieces)
    local last = 0
    return function()
      last = last % #pieces + 1
      return pieces[last]
    end
  end,
}
