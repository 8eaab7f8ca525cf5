-- A randomizer chooses the pieces, of any set.

---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "TITLE",
  description = "Any piece, but seldom the same one twice running.",

  -- Called once a game, with the names of the pieces. It returns the function that deals one.
  new = function(pieces, random)
    local last
    return function()
      local name = pieces[random:integer(1, #pieces)]
      if name == last then name = pieces[random:integer(1, #pieces)] end
      last = name
      return name
    end
  end,
}
