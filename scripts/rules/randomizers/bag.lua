---@type luamino.Randomizer
return {
  kind = "randomizer",
  title = "Bag",
  description = "Deals every piece once, in random order, before any repeats.",
  new = function(pieces, random)
    local left = {}
    return function()
      if #left == 0 then table.move(pieces, 1, #pieces, 1, left) end
      return table.remove(left, random:integer(1, #left))
    end
  end,
}
