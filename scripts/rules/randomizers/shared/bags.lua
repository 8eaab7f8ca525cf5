--- What the randomizers that deal from bags share.
local bags = {}

--- Deals a bag in random order, and calls `fill` for another when it is empty.
---@generic T
---@param random luamino.Random
---@param fill fun(number: integer): T[] is told which bag this is, from 1. Its list is used up
---@return fun(): T
function bags.dealer(random, fill)
  local left, number = {}, 0
  return function()
    if #left == 0 then
      number = number + 1
      left = fill(number)
    end
    return table.remove(left, random:integer(1, #left))
  end
end

--- A new list that has every piece that many times.
---@param pieces string[]
---@param times integer
---@return string[]
function bags.copies(pieces, times)
  local list = {}
  for _ = 1, times do
    table.move(pieces, 1, #pieces, #list + 1, list)
  end
  return list
end

--- Deals bags of every piece and some more. `extra` names each of those as it comes up.
---@param pieces string[]
---@param random luamino.Random
---@param count fun(number: integer): integer how many more the bag with this number has
---@param extra fun(): string
---@return fun(): string
function bags.with_extras(pieces, random, count, extra)
  local deal = bags.dealer(random, function(number)
    local places = {}
    for i = 1, #pieces + count(number) do
      places[i] = i
    end
    return places
  end)
  return function()
    return pieces[deal()] or extra()
  end
end

--- The `new` of a randomizer whose bags each have `count` more pieces, dealt by another randomizer.
---@param count integer
---@param other luamino.Randomizer is not started until it is needed, so it may be the same one
---@return fun(pieces: string[], random: luamino.Random, game: luamino.Game): fun(): string
function bags.plus(count, other)
  return function(pieces, random, game)
    local deal_extra
    return bags.with_extras(pieces, random, function()
      return count
    end, function()
      deal_extra = deal_extra or other.new(bags.copies(pieces, 1), random, game)
      return deal_extra()
    end)
  end
end

--- The `new` of a randomizer whose bags each lack `count` random pieces, but are never empty.
---@param count integer
---@return fun(pieces: string[], random: luamino.Random): fun(): string
function bags.minus(count)
  return function(pieces, random)
    return bags.dealer(random, function()
      local bag = bags.copies(pieces, 1)
      for _ = 1, math.min(count, #bag - 1) do
        table.remove(bag, random:integer(1, #bag))
      end
      return bag
    end)
  end
end

return bags
