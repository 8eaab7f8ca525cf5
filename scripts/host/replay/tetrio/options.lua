--- Turns the options of a TETR.IO game into a setup of the mode `tetrio`, or refuses them by name.
local fault = require("host.base.fault")
local json = require("host.base.json")
local ids = require("host.sandbox.ids")
local sorted_keys = require("host.base.sorted_keys")
local validate = require("host.base.validate")

local options = {}

local integer, number, FLAG = validate.integer, validate.number, validate.type("boolean")

---@param ... any
---@return luamino.Validator
local function one_of(...)
  local choices = { ... }
  return function(value)
    for _, choice in ipairs(choices) do
      if value == choice then return nil end
    end
    return ""
  end
end

local ROTATIONS = { ["SRS-X"] = "srs_x", ["TETRA-X"] = "tetra_x" }

--- The options that the mode takes as they are, and the values that it can play. It has the same
--- defaults as TETR.IO, but for those in `DEFAULTS`.
-- stylua: ignore
local MODELLED = {
  version = integer(15, 1000),
  boardwidth = integer(4, 64), boardheight = integer(4, 100), boardbuffer = integer(4, 28),
  bagtype = one_of(
    "7-bag", "14-bag", "7+1-bag", "7+2-bag", "7+x-bag", "classic", "pairs", "total mayhem"
  ),
  no_szo = FLAG, nextcount = integer(0, 16),
  kickset = one_of("SRS+", "SRS", "SRS-X", "TETRA-X", "none"),
  allow180 = FLAG, allow_harddrop = FLAG, display_hold = FLAG, infinite_hold = FLAG,
  g = number(0, 1e9), gincrease = number(0, 1e9), gmargin = number(0, 1e15), gravitymay20g = FLAG,
  locktime = number(0, 1e15), lockresets = integer(0, 30), infinite_movement = FLAG,
  are = integer(0, 1000000), lineclear_are = integer(0, 1000000), clutch = FLAG, nolockout = FLAG,
  spinbonuses = one_of(
    "T-spins", "T-spins+", "all", "all+", "all-mini", "all-mini+", "mini-only", "none"
  ),
  combotable = one_of("multiplier", "classic guideline", "modern guideline", "none"),
  allclears = FLAG, allclear_b2b = number(0, 1e9),
  levels = FLAG, masterlevels = FLAG, startinglevel = integer(1, 10000),
  levelspeed = number(0.001, 1e6), levelstatic = FLAG, levelstaticspeed = number(1, 1e9),
  levelgbase = number(0, 1e6), levelgspeed = number(-1e6, 1e6),
  objective_type = one_of("none", "lines", "timed"),
  objective_count = integer(0, 1 << 40), objective_time = number(0, 1e12),
}
local DEFAULTS = { allow180 = false, objective_type = "none", objective_count = 0 }

--- The options that change a game in ways that the mode does not, each with its harmless value.
--- Any option in neither table is about looks, sound or garbage, and is ignored.
-- stylua: ignore
local UNMODELLED = {
  survivalmode = "none", map = "", stock = 0, infinite_stock = false, inverted = false,
  void_holes = 0, zenith = false, zenlevels = false, tutorial = false, score = 0,
}

--- What older files call some options.
-- stylua: ignore
local RENAMED = {
  infinitemovement = "infinite_movement", infinitehold = "infinite_hold",
  gbase = "levelgbase", gspeed = "levelgspeed",
}

local EARLY = one_of("off", "tap", "hold")
-- stylua: ignore
local HANDLING = {
  das = { 10, number(0, 1000) }, arr = { 2, number(0, 1000) }, dcd = { 0, number(0, 1000) },
  sdf = { 6, number(1, 1000) }, safelock = { true, FLAG }, cancel = { false, FLAG },
  may20g = { true, FLAG }, irs = { "tap", EARLY }, ihs = { "tap", EARLY },
}
local INSTANT_SDF = 41

--- A value from a file, short and safe enough for a message.
---@param value any
---@return string
function options.show(value)
  if type(value) == "table" then return "{...}" end
  local is_long = type(value) == "string" and #value > 40
  return json.encode(is_long and value:sub(1, 40) .. "..." or value)
end

---@param what string
function options.refuse(what)
  fault.usage("%s is not supported", what)
end

---@param name string
---@param value any
local function refuse_option(name, value)
  options.refuse(("the TETR.IO option %s = %s"):format(name, options.show(value)))
end

--- The options under today's names.
---@param layers table[]
---@return table<string, any>
local function merge(layers)
  local merged = {}
  for _, layer in ipairs(layers) do
    for name, value in pairs(layer) do
      merged[RENAMED[name] or name] = value
    end
    local objective = layer.objective
    for _, part in ipairs(type(objective) == "table" and { "type", "count", "time" } or {}) do
      merged["objective_" .. part] = objective[part] or merged["objective_" .. part]
    end
  end
  if merged.bagtype == "7bag" then merged.bagtype = "7-bag" end
  return merged
end

---@param given table<string, any>
---@return table<string, any>
local function read_handling(given)
  local own, handling = given.handling or {}, {}
  if type(own) ~= "table" then refuse_option("handling", own) end
  for _, name in ipairs(sorted_keys(HANDLING)) do
    local value = given.room_handling and given["room_handling_" .. name] or own[name]
    if value == nil then value = HANDLING[name][1] end
    if HANDLING[name][2](value) then refuse_option("handling." .. name, value) end
    handling[name] = value
  end
  return handling
end

---@param layers table[] a file's tables of options, each overruling those before it
---@return luamino.Setup
function options.setup(layers)
  local given, vars = merge(layers), {}
  local seed = type(given.seed) == "number" and math.tointeger(given.seed)
  if not seed then fault.usage("the replay is damaged: its seed is not a whole number") end
  for _, name in ipairs(sorted_keys(UNMODELLED)) do
    if given[name] and given[name] ~= UNMODELLED[name] then refuse_option(name, given[name]) end
  end
  for _, name in ipairs(sorted_keys(MODELLED)) do
    local value = given[name]
    if value == nil then value = DEFAULTS[name] end
    if value ~= nil and MODELLED[name](value) then refuse_option(name, value) end
    vars[name] = value
  end
  local handling = read_handling(given)
  vars.may20g, vars.irs, vars.ihs = handling.may20g, handling.irs, handling.ihs
  return {
    mode = ids.shipped("mode", "tetrio"),
    seed = seed --[[@as integer]],
    rotation = ROTATIONS[vars.kickset] and ids.shipped("rotation", ROTATIONS[vars.kickset]),
    vars = vars,
    handling = {
      das = handling.das,
      arr = handling.arr,
      dcd = handling.dcd,
      sdf = handling.sdf == INSTANT_SDF and math.huge or handling.sdf,
      drop_guard = handling.safelock and 7 or 0,
      keep_charge = not handling.cancel,
    },
  }
end

return options
