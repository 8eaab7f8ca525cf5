--- Picks the kicks that a rotation system gives to each turn of a piece.
local piece_shapes = require("engine.pieces.shapes")

local kicks = {}

--- The shapes that a key under `kicks` can name whatever the piece set calls them.
---@type table<string, luamino.Point[]>
local STANDARD = {
  I = { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 3, 0 } },
  J = { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 0, 1 } },
  L = { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 2, 1 } },
  O = { { 0, 0 }, { 1, 0 }, { 0, 1 }, { 1, 1 } },
  S = { { 0, 0 }, { 1, 0 }, { 1, 1 }, { 2, 1 } },
  T = { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 1, 1 } },
  Z = { { 1, 0 }, { 2, 0 }, { 0, 1 }, { 1, 1 } },
}

--- The letter of each standard shape, by its `piece_shapes.key`.
---@type table<string, string>
kicks.standard = {}
for letter, cells in pairs(STANDARD) do
  kicks.standard[piece_shapes.key(cells)] = letter
end

--- For pieces that a rotation system says nothing of: far enough to come off a wall or the floor,
--- nearest first, and mirrored for the opposite turn.
---@param size integer of the piece's box
---@param side integer -1 or 1, the side to try first
---@return luamino.Point[]
function kicks.fallback(size, side)
  local list = { { 0, 0 } }
  for reach = 1, math.max(1, size // 2) do
    for _, step in ipairs({ { side, 0 }, { -side, 0 }, { 0, -1 }, { 0, 1 } }) do
      list[#list + 1] = { step[1] * reach, step[2] * reach }
    end
    if reach == 1 then table.move({ { side, -1 }, { -side, -1 } }, 1, 2, #list + 1, list) end
  end
  return list
end

--- The names under a definition's own `shapes` that are of one shape, in order.
---@param definition table a rotation system, which keeps the index that this makes
---@param key string of the shape
---@return string[]
function kicks.shape_names(definition, key)
  local index = definition.shape_names
  if not index then
    index = {}
    for name, shape in pairs(definition.own.shapes or {}) do
      if shape then
        index[shape.key] = index[shape.key] or {}
        table.insert(index[shape.key], name)
      end
    end
    definition.shape_names = index
  end
  return index[key] or {}
end

--- The names for which a key stands, if it can stand for several: "JLSTZ", or "F E".
---@param key string
---@return string[]?
function kicks.members(key)
  local names = {}
  for name in key:gmatch(key:find("^[IJLOSTZ]+$") and "." or "[^%s,]+") do
    names[#names + 1] = name
  end
  return names[2] and names or nil
end

--- The keys of a definition that stand for a name: itself, and then those for several. A key that
--- is the name of a piece or a shape means that alone.
---@param definition table a rotation system, which keeps the index that this makes
---@param name string
---@param names table<string, any> the pieces of the set
---@return string[]
local function keys_with(definition, name, names)
  if not definition.kick_groups then
    definition.kick_groups = {}
    for key in pairs(definition.own.kicks or {}) do
      local is_shape = (definition.own.shapes or {})[key]
      for _, member in ipairs(not is_shape and kicks.members(key) or {}) do
        definition.kick_groups[member] = definition.kick_groups[member] or {}
        table.insert(definition.kick_groups[member], key)
      end
    end
  end
  local keys = { name }
  for _, key in ipairs(definition.kick_groups[name] or {}) do
    if not names[key] then keys[#keys + 1] = key end
  end
  return keys
end

--- The keys that mean a piece in one definition, the most specific first. A key that is also under
--- the definition's `shapes` means that shape alone, so the I of five cells is not its I.
---@param definition luamino.Loaded
---@param name string
---@param key string of the piece's shape
---@param names table<string, any> the pieces of the set
---@return string[]
local function keys_for(definition, name, key, names)
  local keys, shapes, letter = {}, definition.own.shapes or {}, kicks.standard[key]
  if not shapes[name] then keys[1] = name end
  for _, shape_name in ipairs(kicks.shape_names(definition, key)) do
    keys[#keys + 1] = shape_name
  end
  if letter and not names[letter] and not shapes[letter] then keys[#keys + 1] = letter end
  keys[#keys + 1] = "default"
  return keys
end

--- Makes a function that gives a piece's offsets for a turn such as "0>1", or nil if it has none.
---@param rotation luamino.Loaded
---@param name string
---@param key string of the piece's shape
---@param names table<string, any> the pieces of the set
---@return fun(turn: string): luamino.Point[]?
function kicks.finder(rotation, name, key, names)
  local entries, removed = {}, {}
  ---@type luamino.Loaded?
  local definition = rotation
  while definition and definition.own.kicks ~= false do
    for _, each in ipairs(keys_for(definition, name, key, names)) do
      for _, written in ipairs(keys_with(definition, each, names)) do
        local entry = (definition.own.kicks or {})[written]
        removed[each] = removed[each] or entry == false
        if entry and not removed[each] then entries[#entries + 1] = entry end
      end
    end
    definition = definition.parent
  end
  return function(turn)
    local turn_removed = false
    for _, entry in ipairs(entries) do
      turn_removed = turn_removed or entry.turns[turn] == false
      local offsets = not turn_removed and entry.turns[turn] or entry.all
      if offsets then return offsets end
    end
  end
end

return kicks
