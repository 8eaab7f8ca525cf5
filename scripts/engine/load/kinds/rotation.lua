local hooks = require("engine.load.hooks")
local piece_shapes = require("engine.pieces.shapes")
local schema = require("engine.util.schema")

local ANY_NAME = "."
local offsets = schema.list(schema.point, 0, 64)
local shape_fields = schema.record(piece_shapes.fields)

---@type luamino.Check
local function shape(value, place)
  local checked = shape_fields(value, place)
  return checked and piece_shapes.read(checked, value, place)
end

--- The kicks under one key.
---@class luamino.KickEntry
---@field place luamino.Location
---@field all luamino.Point[]? for any turn
---@field turns table<string, luamino.Point[]|false> for turns such as "0>1"

--- A list of offsets for every turn, lists under keys such as "0>1", or both.
---@type luamino.Check
local function kicks(value, place)
  if type(value) ~= "table" then return offsets(value, place) end
  local entry, listed = { place = place, turns = {} }, {}
  for key, item in pairs(value) do
    local from, to = tostring(key):match("^([0-7])>([0-7])$")
    if math.type(key) == "integer" then
      listed[key] = item
    elseif from and from ~= to then
      entry.turns[key] = item and offsets(item, place:at(key))
    else
      place:at(key):report('not a possible turn; write the two states, as in "0>1"')
    end
  end
  if next(listed) or not next(value) then entry.all = offsets(listed, place) end
  return entry
end

--- Pieces often share a table. It is checked, and kept, only once.
---@type luamino.Check
local function kicks_by_piece(value, place)
  local entries = {}
  return schema.map(function(written, at)
    if type(written) ~= "table" then return kicks(written, at) end
    entries[written] = entries[written] or kicks(written, at)
    return entries[written]
  end, ANY_NAME)(value, place)
end

--- Only a piece that a script defines can have over four states.
---@param definition luamino.Loaded
local function verify(definition)
  local shapes, most = definition.settings.shapes or {}, 4
  for _, known in pairs(shapes) do
    if known then most = math.max(most, #known.states) end
  end
  for key, entry in pairs(definition.own.kicks or {}) do
    local states = shapes[key] and #shapes[key].states
      or key == "default" and most
      or key:find("^[IJLOSTZ]$") and 4
      or 8
    for turn in pairs(entry and entry.turns or {}) do
      if math.max(turn:byte(1), turn:byte(3)) - ("0"):byte() >= states then
        entry.place:at(turn):report("not a possible turn; the states are 0 to %d", states - 1)
      end
    end
  end
end

---@type luamino.Kind
return {
  fields = schema.join(hooks.fields, {
    shapes = schema.map(shape, ANY_NAME),
    kicks = kicks_by_piece,
    round = schema.one_of("left", "right"),
    half_turn = schema.boolean,
    full_spin_kick = schema.integer(1, 64),
    allow_kick = schema.callable,
  }),
  verify = verify,
}
