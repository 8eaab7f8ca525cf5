--- Joins a piece set and a rotation system into the types of piece that a game deals.
local color = require("engine.color")
local core = require("luamino.core")
local kicks = require("engine.pieces.kicks")
local shapes = require("engine.pieces.shapes")
local styles = require("engine.styles")

local piece_set = {}

---@class luamino.PieceSet
---@field list luamino.PieceType[]
---@field named table<string, luamino.PieceType>
---@field bag string[] each name as many times as its weight
---@field places table<string, luamino.Location> where each piece was written

--- The geometry that a piece turns by, and for each of its cells the one that the set drew.
---@param own luamino.PieceGeometry
---@param rotation luamino.Loaded
---@return luamino.PieceGeometry
---@return integer[]?
local function choose_geometry(own, rotation)
  ---@type luamino.Loaded?
  local definition = not own.explicit and rotation or nil
  while definition do
    for _, name in ipairs(kicks.shape_names(definition, own.key)) do
      local known = definition.own.shapes[name]
      if (rotation.settings.shapes or {})[name] == known then
        return known, shapes.match(known.states[1], own.states[1], 0)
      end
    end
    definition = definition.parent
  end
  return own
end

--- Turns each point into a block of `size` by `size` cells, or into its corner alone.
---@param points luamino.Point[]
---@param scale integer
---@param size integer
---@return luamino.Point[]
local function magnify(points, scale, size)
  local result = {}
  for _, point in ipairs(points) do
    for i = 0, size * size - 1 do
      result[#result + 1] = { point[1] * scale + i % size, point[2] * scale + i // size }
    end
  end
  return result
end

---@param piece table
---@param number integer in its set
---@param drawn integer[]?
---@param scale integer
---@return integer[] values
---@return table<integer, true?> own those that the set gave with `cells`
local function cell_values(piece, number, drawn, scale)
  local values, own, plain = {}, {}, piece.color or color.nth(number)
  for i = 1, #piece.geometry.states[1] do
    local mark = piece.geometry.marks[drawn and drawn[i] or i]
    local given = piece.cells and piece.cells[mark or "#"]
    local value = given
      or styles.intern(piece.colors and piece.colors[mark] or plain, piece.name:sub(1, 1))
    for _ = 1, scale * scale do
      values[#values + 1] = value
      own[#values] = given and true or nil
    end
  end
  return values, own
end

--- Fills in where each turn leads from each state, and with what kicks.
---@param type luamino.PieceType
---@param find fun(turn: string): luamino.Point[]?
---@param half_turn boolean
---@param made table<any, table> kicks already made, to share
local function add_turns(type, find, half_turn, made)
  local count = type.shape:states()
  local steps = { cw = 1, ccw = -1, flip = half_turn and math.max(2, count // 2) or nil }
  local _, _, width, height = type.shape:bounds(0)
  local size = math.max(width, height) // type.scale
  for from = 0, count - 1 do
    type.turns[from], type.kicks[from], type.offsets[from] = {}, {}, {}
    for turn, step in pairs(steps) do
      local to, side = (from + step) % count, step > 0 and -1 or 1
      local given = find(from .. ">" .. to)
      local key = given or size * side
      if not made[key] then
        local offsets = magnify(given or kicks.fallback(size, side), type.scale, 1)
        made[key] = { offsets = offsets, kicks = core.kicks(offsets) }
      end
      type.turns[from][turn] = to
      type.kicks[from][to], type.offsets[from][to] = made[key].kicks, made[key].offsets
    end
  end
end

--- Finds the kicks that make a mini spin full. `full_spin_kick` counts in the lists of the system
--- that sets it. One that extends that may have those offsets in other places, or lack them.
---@param type luamino.PieceType
---@param rotation luamino.Loaded
---@param piece table
---@param names table<string, any> the pieces of the set
local function add_full_spin_kicks(type, rotation, piece, names)
  local number, setter = rotation.settings.full_spin_kick, rotation
  if not number then return end
  while not setter.own.full_spin_kick do
    setter = setter.parent --[[@as luamino.Loaded]]
  end
  local find = kicks.finder(setter, piece.name, piece.geometry.key, names)
  for _, turn in ipairs({ "cw", "ccw" }) do
    local numbers = {}
    for from, turns in pairs(type.turns) do
      local to = turns[turn] --[[@as integer]]
      local offsets, listed = type.offsets[from][to], find(from .. ">" .. to)
      local x, y =
        table.unpack((listed and magnify(listed, type.scale, 1) or offsets)[number] or {})
      for i, offset in ipairs(offsets) do
        if offset[1] == x and offset[2] == y then numbers[to] = numbers[to] or i end
      end
    end
    type.full_spin_kicks[turn] = numbers
  end
end

--- For a T in each state, the corners of its middle cell: first the two that it points between.
---@param states luamino.Point[][]
---@param scale integer
---@return table<integer, luamino.Point[]>?
local function corners_of(states, scale)
  local corners = {}
  for state, cells in ipairs(states) do
    local order = shapes.match({ { 1, 0 }, { 1, 1 }, { 0, 0 }, { 2, 0 } }, cells, 0)
    if not order then return nil end
    local x, y = table.unpack(cells[order[1]])
    local dx, dy = cells[order[2]][1] - x, cells[order[2]][2] - y
    corners[state - 1] = magnify({
      { x + dx - dy, y + dy + dx },
      { x + dx + dy, y + dy - dx },
      { x - dx - dy, y - dy + dx },
      { x - dx + dy, y - dy - dx },
    }, scale, 1)
  end
  return corners
end

---@param piece table
---@param chosen luamino.PieceGeometry
---@param scale integer
---@return luamino.Shape
local function make_shape(piece, chosen, scale)
  local key, states = scale .. " " .. piece.name, {}
  local known = chosen.shapes[key]
  if known then return known end
  for i, cells in ipairs(chosen.states) do
    states[i] = magnify(cells, scale, scale)
  end
  local ok, shape = pcall(core.shape_from_table, states)
  if not ok then
    piece.place:fail("at scale %d, piece %s is over 16 cells across", scale, piece.name)
  end
  chosen.shapes[key] = shape
  return shape
end

---@param pieces luamino.Loaded
---@param rotation luamino.Loaded
---@param scale integer
---@return luamino.PieceSet
function piece_set.new(pieces, rotation, scale)
  local set, made = { list = {}, named = {}, bag = {}, places = {} }, {}
  for _, piece in ipairs(pieces.settings.pieces) do
    set.places[piece.name] = piece.place
  end
  for number, piece in ipairs(pieces.settings.pieces) do
    local chosen, drawn = choose_geometry(piece.geometry, rotation)
    local standard = kicks.standard[piece.geometry.key]
    local values, own_cells = cell_values(piece, number, drawn, scale)
    ---@type luamino.PieceType
    local type = {
      name = piece.name,
      standard = standard,
      shape = make_shape(piece, chosen, scale),
      values = values,
      own_cells = own_cells,
      scale = scale,
      box = { left = chosen.left * scale, width = chosen.width * scale },
      rounds_right = rotation.settings.round == "right" or scale > 1,
      entry = piece.entry or { 0, 0 },
      turns = {},
      kicks = {},
      offsets = {},
      allow_kick = rotation.settings.allow_kick or nil,
      steer_kicks = rotation.settings.steer_kicks or nil,
      full_spin_kicks = {},
      corners = standard == "T" and corners_of(chosen.states, scale) or nil,
    }
    local find = kicks.finder(rotation, piece.name, piece.geometry.key, set.places)
    add_turns(type, find, rotation.settings.half_turn ~= false, made)
    if type.corners then add_full_spin_kicks(type, rotation, piece, set.places) end
    set.list[number], set.named[piece.name] = type, type
    for _ = 1, piece.weight or 1 do
      table.insert(set.bag, piece.name)
    end
  end
  return set
end

return piece_set
