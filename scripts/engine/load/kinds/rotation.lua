local hooks = require("engine.load.hooks")
local kick_text = require("engine.pieces.kick_text")
local piece_kicks = require("engine.pieces.kicks")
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
---@field places table<string, luamino.Location> where each of `turns` is written

---@param text string
---@param place luamino.Location
---@return luamino.KickEntry
local function kicks_from_text(text, place)
  local entry = { place = place, turns = {}, places = {} }
  kick_text.read(text, place, function(turn, list, at)
    if turn == "all" then
      entry.all = list
    else
      entry.turns[turn], entry.places[turn] = list, at
    end
  end)
  return entry
end

--- A table as text, a list of offsets for every turn, lists under keys such as "0>1", or both.
---@type luamino.Check
local function written_kicks(value, place)
  if type(value) == "string" then return kicks_from_text(value, place) end
  if type(value) ~= "table" then return offsets(value, place) end
  local entry, listed = { place = place, turns = {}, places = {} }, {}
  for key, item in pairs(value) do
    local from, to = tostring(key):match("^([0-7])>([0-7])$")
    if math.type(key) == "integer" then
      listed[key] = item
    elseif from and from ~= to then
      entry.turns[key], entry.places[key] = item and offsets(item, place:at(key)), place:at(key)
    else
      place:at(key):report('not a possible turn; write the two states, as in "0>1"')
    end
  end
  if next(listed) or not next(value) then entry.all = offsets(listed, place) end
  return entry
end

---@param list luamino.Point[]|false|nil
---@return luamino.Point[]|false|nil
local function mirrored(list)
  if not list then return list end
  local result = {}
  for i, offset in ipairs(list) do
    result[i] = { -offset[1], offset[2] }
  end
  return result
end

--- Kicks as they are written, or `{ mirror = KICKS }` for those of a piece's mirror image.
---@type luamino.Check
local function kicks(value, place)
  if type(value) ~= "table" or not value.mirror then return written_kicks(value, place) end
  local seen = schema.record({ mirror = written_kicks })(value, place).mirror
  if #place.problems > 0 then return end
  local entry = { place = place, all = mirrored(seen.all), turns = {}, places = {} }
  for turn, list in pairs(seen.turns) do
    local opposite = turn:gsub("[13]", { ["1"] = "3", ["3"] = "1" })
    if turn:find("[4-7]") then seen.places[turn]:report("only four states can be mirrored") end
    entry.turns[opposite], entry.places[opposite] = mirrored(list), seen.places[turn]
  end
  return entry
end

--- Pieces often share a table. It is checked, and kept, only once.
---@type luamino.Check
local function kicks_by_piece(value, place)
  local entries = {}
  return schema.map(function(written, at)
    if type(written) == "number" then return kicks(written, at) end
    entries[written] = entries[written] or kicks(written, at)
    return entries[written]
  end, ANY_NAME)(value, place)
end

--- A function whose lists of kicks are checked as they come.
---@type luamino.Check
local function steering(value, place)
  return schema.callable(value, place)
    and function(game, listed, to)
      local steered = value(game, listed, to)
      if not steered then return nil end
      steered = offsets(steered, place)
      place:raise()
      return steered
    end
end

--- Only a piece that a script defines can have over four states.
---@param definition luamino.Loaded
local function verify(definition)
  local shapes, most = definition.settings.shapes or {}, 4
  for _, known in pairs(shapes) do
    if known then most = math.max(most, #known.states) end
  end
  for key, entry in pairs(definition.own.kicks or {}) do
    local states = 0
    for _, name in ipairs(not shapes[key] and piece_kicks.members(key) or { key }) do
      local own = shapes[name] and #shapes[name].states
        or name == "default" and most
        or name:find("^[IJLOSTZ]$") and 4
      states = math.max(states, own or 8)
    end
    for turn in pairs(entry and entry.turns or {}) do
      if math.max(turn:byte(1), turn:byte(3)) - ("0"):byte() >= states then
        entry.places[turn]:report("not a possible turn; the states are 0 to %d", states - 1)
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
    steer_kicks = steering,
  }),
  verify = verify,
}
