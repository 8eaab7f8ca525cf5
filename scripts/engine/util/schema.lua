--- Checks of what scripts write, and how one definition is laid over another.
---
--- A check reports what is wrong with a value and returns the engine's own copy of it. In a record
--- or a map any value may be `false`, which removes what was inherited.
local Location = require("engine.util.location")
local color = require("engine.color")
local spelling = require("engine.util.spelling")

local schema = {}

---@alias luamino.Check fun(value: any, place: luamino.Location): any

--- Marks of tables that do not simply replace what they inherit.
local MERGES, APPENDS = {}, {}

--- A message lists the fields of a record that has no more than this.
local MAX_LISTED = 20

---@param place luamino.Location
---@param expected string
---@param value any
---@param hint? string
local function reject(place, expected, value, hint)
  place:report("expected %s, got %s%s", expected, Location.show(value), hint or "")
end

--- The sorted keys of a table that are strings.
---@param map table
---@return string[]
function schema.names(map)
  local names = {}
  for key in pairs(map) do
    if type(key) == "string" then names[#names + 1] = key end
  end
  return names
end

---@param name type
---@param expected string
---@return luamino.Check
local function of_type(name, expected)
  return function(value, place)
    if type(value) == name then return value end
    reject(place, expected, value)
  end
end

schema.boolean = of_type("boolean", "true or false")
schema.callable = of_type("function", "a function")

---@type luamino.Check
function schema.text(value, place)
  if type(value) == "string" and #value <= 1000 then return value end
  reject(place, "text of at most 1000 bytes", value)
end

--- A value that an option can have, or that can be saved.
---@type luamino.Check
function schema.scalar(value, place)
  if type(value) == "boolean" or type(value) == "number" and value - value == 0 then
    return value
  end
  if type(value) == "string" then return schema.text(value, place) end
  reject(place, "a number, text, true or false", value)
end

---@type luamino.Check
function schema.color(value, place)
  if color.rgba(value) then return value:lower() end
  local hint = type(value) == "string" and spelling.hint(value, color.names) or ""
  reject(place, 'a colour such as "orange" or "#31c7ef"', value, hint)
end

---@param low number
---@param high number
---@param or_infinite? boolean
---@return luamino.Check
function schema.number(low, high, or_infinite)
  return function(value, place)
    if type(value) == "number" and value >= low and value <= high then return value end
    if or_infinite and value == math.huge then return value end
    local expected = ("a number from %s to %s"):format(low, high)
    reject(place, expected .. (or_infinite and ", or math.huge" or ""), value)
  end
end

---@param low integer
---@param high integer
---@return luamino.Check
function schema.integer(low, high)
  return function(value, place)
    local whole = type(value) == "number" and math.tointeger(value)
    if whole and whole >= low and whole <= high then return whole end
    reject(place, ("a whole number from %d to %d"):format(low, high), value)
  end
end

---@param ... string
---@return luamino.Check
function schema.one_of(...)
  local names = { ... }
  return function(value, place)
    for _, name in ipairs(names) do
      if value == name then return value end
    end
    reject(place, 'one of "' .. table.concat(names, '", "') .. '"', value)
  end
end

--- A value that passes `check`, or a function of the game whose results are checked as they come.
---@param check luamino.Check
---@return luamino.Check
function schema.tunable(check)
  return function(value, place)
    if type(value) ~= "function" then return check(value, place) end
    return function(game)
      local given = value(game)
      if given == nil then place:fail("its function gave nil; does it lack a `return`?") end
      local result = check(given, place)
      if result == nil then place:raise() end
      return result
    end
  end
end

--- A function that runs after those that it inherits. Its copy is a list of functions.
---@type luamino.Check
function schema.hook(value, place)
  return setmetatable({ schema.callable(value, place) }, APPENDS)
end

---@param check luamino.Check
---@param least integer
---@param most integer
---@return luamino.Check
function schema.list(check, least, most)
  return function(value, place)
    if type(value) ~= "table" then return reject(place, "a list", value) end
    local copy, count = {}, 0
    for key in pairs(value) do
      count = count + 1
      if key ~= count then return place:at(key):report("a list has no named entries or gaps") end
    end
    if count < least or count > most then
      local range = least == most and least or ("%d to %d"):format(least, most)
      return place:report("expected a list of %s items, got %d", range, count)
    end
    for i = 1, count do
      copy[i] = check(value[i], place:at(i))
    end
    return copy
  end
end

---@param check_of fun(key: any, place: luamino.Location): luamino.Check?
---@return luamino.Check
local function keyed(check_of)
  return function(value, place)
    if type(value) ~= "table" then return reject(place, "a table", value) end
    local copy = {}
    for key, item in pairs(value) do
      local at = place:at(key)
      local check = check_of(key, at)
      if check then copy[key] = item and check(item, at) end
    end
    return setmetatable(copy, MERGES)
  end
end

--- The fields of each check that `schema.group` has made.
---@type table<luamino.Check, table<string, luamino.Check>?>
local groups = {}

--- The end of a message about a key that a record does not have.
---@param name string
---@param fields table<string, luamino.Check>
---@return string
local function advice_for(name, fields)
  local known, holders, hooks = schema.names(fields), {}, {}
  for _, each in ipairs(known) do
    if (groups[fields[each]] or {})[name] then
      holders[#holders + 1] = ("%s = { %s = ... }"):format(each, name)
    end
    hooks[#hooks + 1] = each:match("^on_.*")
  end
  if holders[1] then return "; write " .. table.concat(holders, " or ") end
  local hint = spelling.hint(name, known)
  if hint ~= "" then return hint end
  if name:find("^on_") and hooks[1] then return "; the hooks are " .. table.concat(hooks, ", ") end
  return #known <= MAX_LISTED and "; the fields are " .. table.concat(known, ", ") or ""
end

--- A table with known keys, all of them optional.
---@param fields table<string, luamino.Check>
---@return luamino.Check
function schema.record(fields)
  return keyed(function(key, place)
    if fields[key] then return fields[key] end
    local name = tostring(key)
    place:report("unknown %s%s", name:find("^on_") and "hook" or "field", advice_for(name, fields))
  end)
end

--- A record within a record. If one of its keys is written outside it, the message says so.
---@param fields table<string, luamino.Check>
---@return luamino.Check
function schema.group(fields)
  local check = schema.record(fields)
  groups[check] = fields
  return check
end

--- A table whose keys the script chooses.
---@param check luamino.Check
---@param pattern? string that the keys must match; by default, that of a Lua name
---@return luamino.Check
function schema.map(check, pattern)
  return keyed(function(key, place)
    if
      type(key) == "string"
      and #key <= (pattern and 1000 or 64)
      and key:find(pattern or "^[%a_][%w_]*$")
    then
      return check
    end
    place:report("expected a name here, as in { name = ... }")
  end)
end

--- A definition named by id or path, or written in place. `loader.resolve` loads it.
---@class luamino.Reference
---@field kind string?
---@field target string|table
---@field place luamino.Location

---@param kind string?
---@return luamino.Check
function schema.reference(kind)
  return function(value, place)
    -- `pieces = { ... }` in a mode reads naturally as the list itself.
    if kind == "pieces" and type(value) == "table" and value[1] then value = { pieces = value } end
    if type(value) == "table" or type(value) == "string" and #value <= 4096 then
      return { kind = kind, target = value, place = place }
    end
    reject(place, "an id, a path or a definition", value)
  end
end

--- As `reference`, for a definition that another state loads, so it cannot be written in place.
---@param kind string
---@return luamino.Check
function schema.named(kind)
  local reference = schema.reference(kind)
  return function(value, place)
    if type(value) ~= "string" then return reject(place, "an id or a path", value) end
    return reference(value, place)
  end
end

schema.point = schema.list(schema.integer(-31, 31), 2, 2)

--- Whether a checked value is a record or a map.
---@param value any
---@return boolean
function schema.merges(value)
  return getmetatable(value) == MERGES
end

--- Lays one checked value over another, and changes neither.
---@param base any
---@param over any
---@return any
function schema.merge(base, over)
  if over == nil then
    base, over = nil, base
  end
  local mark = getmetatable(over)
  if mark ~= MERGES and mark ~= APPENDS then return over end
  if getmetatable(base) ~= mark then base = {} end
  local merged = setmetatable({}, mark)
  if mark == APPENDS then
    return table.move(over, 1, #over, #base + 1, table.move(base, 1, #base, 1, merged))
  end
  for _, layer in ipairs({ base, over }) do
    for key in pairs(layer) do
      if merged[key] == nil then merged[key] = schema.merge(base[key], over[key]) end
    end
  end
  return merged
end

--- A table with the entries of all the given ones.
---@param ... table
---@return table
function schema.join(...)
  local joined = {}
  for _, part in ipairs({ ... }) do
    for key, value in pairs(part) do
      joined[key] = value
    end
  end
  return joined
end

return schema
