--- Old randomizers treat certain shapes specially. This finds them in a set, under any names.
local shapes = {}

--- The set's names for some standard shapes. Those that it lacks are left out.
---@param game luamino.Game
---@param letters string as "ZSSZ"
---@return string[]
function shapes.named(game, letters)
  local by_letter, names = {}, {}
  for _, type in ipairs(game.types) do
    if type.standard then by_letter[type.standard] = type.name end
  end
  for letter in letters:gmatch(".") do
    names[#names + 1] = by_letter[letter]
  end
  return names
end

--- Where a name first is in a list.
---@param names string[]
---@param name string
---@return integer?
function shapes.find(names, name)
  for i, each in ipairs(names) do
    if each == name then return i end
  end
end

--- The pieces with which a game may begin: all but S, Z and O, unless the set has nothing else.
---@param pieces string[]
---@param game luamino.Game
---@return string[]
function shapes.openers(pieces, game)
  local awkward, openers = shapes.named(game, "SZO"), {}
  for _, name in ipairs(pieces) do
    if not shapes.find(awkward, name) then table.insert(openers, name) end
  end
  return openers[1] and openers or pieces
end

--- The pieces in a given order, if they are the usual seven, once each.
---@param pieces string[]
---@param game luamino.Game
---@param order string all seven letters
---@return string[]?
function shapes.seven(pieces, game, order)
  local names = shapes.named(game, order)
  if #pieces ~= 7 or #names ~= 7 then return nil end
  for _, name in ipairs(names) do
    if not shapes.find(pieces, name) then return nil end
  end
  return names
end

return shapes
