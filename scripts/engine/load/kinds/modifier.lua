--- A modifier has all that a mode has, but for modifiers of its own.
local hooks = require("engine.load.hooks")
local music = require("engine.load.music_name")
local schema = require("engine.util.schema")
local spelling = require("engine.util.spelling")

local integer, number, tunable = schema.integer, schema.number, schema.tunable
local boolean, one_of, text = schema.boolean, schema.one_of, schema.text

local delay = tunable(number(0, 1e6))
local count = tunable(integer(1, 1 << 53))
local order = number(-1e9, 1e9)
local whole = integer(-(1 << 31), 1 << 31)
local cell_value = integer(1, (1 << 32) - 1)

---@type luamino.Check
local function cell(value, place)
  if type(value) ~= "string" then return cell_value(value, place) end
  place:report('expected a cell, as from luamino.cell({ color = "red" }), got text')
end

local cells = schema.list(cell, 1, 256)

--- A value, or a list of the shades of one colour.
---@type luamino.Check
local function color(value, place)
  return (type(value) == "table" and cells or cell)(value, place)
end

local steps = {}
-- stylua: ignore
for _, name in ipairs({
  "deal", "spawn", "prepare", "press", "release", "update", "shift", "turn", "fall", "hold", "lock",
  "spin", "resolve", "clear", "award", "finish", "pop", "receive",
}) do
  steps[name] = hooks.step
end

--- The settings that hold other settings.
---@type table<string, table<string, luamino.Check>>
local groups = {
  board = { width = integer(4, 64), height = integer(4, 128), hidden = integer(0, 124) },
  goal = { lines = count, score = count, pieces = count, level = count, frames = count },
  levels = {
    first = integer(0, 1000000),
    lines = integer(1, 1 << 31),
    last = whole,
    announce = integer(1, 1 << 31),
  },
  spawn = { align = one_of("bottom", "top"), row = integer(-128, 128), drop = integer(0, 128) },
  spins = { corners = boolean, immobile = one_of("none", "mini", "full") },
  start = { board = schema.list(text, 0, 128), queue = schema.list(text, 0, 1000), hold = text },
  matching = {
    find = schema.callable,
    fall = one_of("singly", "linked", "sand", "none"),
    fixed = cells,
    flash = delay,
    pause = delay,
    row_time = delay,
    during_play = boolean,
  },
  cursor = { width = integer(1, 64), height = integer(1, 128), bottom = integer(0, 127) },
  colors = {
    cells = schema.list(color, 1, 256),
    count = tunable(integer(1, 256)),
    per = one_of("cell", "piece"),
    randomizer = schema.reference("randomizer"),
  },
  timing = {
    rate = number(1, 1000),
    sampled = boolean,
    entry = delay,
    clear = delay,
    lock = tunable(number(0, 1e6, true)),
    reset = one_of("move", "step", "none"),
    resets = tunable(integer(1, 1000000)),
  },
  handling = {
    fixed = boolean,
    das = tunable(number(0, 1e6, true)),
    arr = delay,
    sdf = tunable(number(1, 1e6, true)),
    dcd = delay,
    drop_guard = delay,
    keep_charge = boolean,
    initial_turn = boolean,
    initial_hold = boolean,
  },
}

---@type luamino.Check
local function key(value, place)
  local name = text(value, place)
  if not name then return end
  if name:lower() == "escape" then return place:report("Esc always pauses; choose another key") end
  local known = require("engine.util.key_names")
  for _, each in ipairs(known) do
    if each == name:lower() then return each end
  end
  local hint = spelling.hint(name, known)
  if hint == "" then hint = '; keys have names such as "v", "space", "enter" and "left_shift"' end
  place:report("unknown key '%s'%s", name, hint)
end

local action = schema.record({ title = text, keys = schema.list(key, 0, 8) })

local figures = schema.map(function(value, place)
  local field = schema.record({
    title = text,
    value = schema.callable,
    format = one_of("number", "time", "meter", "text"),
    max = tunable(number(0, math.huge)),
    grades = schema.list(text, 1, 1000),
    lowest = boolean,
    order = order,
  })(value == true and {} or value, place)
  if field then field.place = place end
  return field
end)

local fields = {
  pieces = schema.reference("pieces"),
  rotation = schema.reference("rotation"),
  randomizer = schema.reference("randomizer"),
  scoring = schema.reference("scoring"),
  gravity = tunable(number(0, 1024, true)),
  scale = integer(1, 4),
  stride = integer(1, 4),
  hold = boolean,
  ghost = tunable(boolean),
  previews = tunable(integer(0, 16)),
  lookahead = integer(0, 1000),
  block_out = boolean,
  lock_out = boolean,
  clutch = boolean,
  solver = boolean,
  finesse = boolean,
  attack_per_row = integer(1, 64),
  evaluate = schema.callable,
  moves = schema.callable,
  bot = one_of("beam", "general"),
  stack_opacity = tunable(number(0, 1)),
  music = music,
  tempo = tunable(number(20, 600)),
  scene = schema.named("scene"),
  scene_data = schema.callable,
  rank = text,
  headline = text,
  steps = schema.group(steps),
  vars = schema.map(function(value)
    return value
  end),
  progress = function(value, place)
    local checked = schema.map(schema.scalar)(value, place)
    if checked and #schema.names(checked) > 256 then
      place:report("at most 256 values are saved")
    end
    return checked
  end,
  actions = schema.map(function(value, place)
    return action(value == true and {} or value, place)
  end),
  options = schema.map(function(value, place)
    local option = schema.record({
      title = text,
      setting = text,
      default = schema.scalar,
      choices = schema.list(schema.scalar, 1, 1000),
      min = whole,
      max = whole,
      order = order,
    })(value, place)
    if option then option.place = place end
    return option
  end),
  fields = figures,
  results = figures,
}
for name, group in pairs(groups) do
  fields[name] = schema.group(group)
end

---@type luamino.Kind
return { fields = schema.join(fields, hooks.fields) }
