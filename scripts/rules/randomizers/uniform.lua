---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Uniform",
  description = "Draws each piece afresh, with no memory.",
  new = function(pieces, random)
    return function()
      return pieces[random:integer(1, #pieces)]
    end
  end,
}
