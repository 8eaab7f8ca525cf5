--- Checks of what scripts pass to the canvas. They run many times in each frame, so a good value
--- costs little. The host adds the script's file and line to an error.
local Location = require("engine.util.location")
local color = require("engine.color")
local schema = require("engine.util.schema")
local spelling = require("engine.util.spelling")

local arguments = {}

local MAX_MIXES, MAX_REMEMBERED = 8, 1024
local math_type = math.type

---@param format string
---@return any nothing it never returns
function arguments.fail(format, ...)
  error(format:format(...), 0)
end

local fail = arguments.fail

---@param value any
---@param name string
---@return number
function arguments.number(value, name)
  if math_type(value) and value - value == 0 then return value end
  return fail("%s: expected a number, got %s", name, Location.show(value))
end

local number = arguments.number

--- A number that is brought within 0 to 1, as an animation may overshoot.
---@param value any
---@param name string
---@return number
function arguments.part(value, name)
  value = number(value, name)
  return value < 0 and 0 or value > 1 and 1 or value
end

---@param value any
---@param name string
---@return boolean
function arguments.boolean(value, name)
  if type(value) == "boolean" then return value end
  return fail("%s: expected true or false, got %s", name, Location.show(value))
end

---@param value any
---@return string
function arguments.image(value)
  if type(value) == "string" then return value end
  return fail('expected an image from asset(), as asset("star.png")')
end

---@param ... string
---@return fun(value: any, name: string): string
function arguments.one_of(...)
  local known, list = {}, table.concat({ ... }, '", "')
  for _, choice in ipairs({ ... }) do
    known[choice] = true
  end
  return function(value, name)
    if known[value] then return value end
    return fail('%s: expected one of "%s", got %s', name, list, Location.show(value))
  end
end

--- Makes a check of what a definition could hold into a check of an argument.
---@param check luamino.Check
---@return fun(value: any, name: string): any
function arguments.by_schema(check)
  return function(value, name)
    local place = Location.root():at(name)
    local copy = check(value, place)
    return place.problems[1] and fail("%s", place.problems[1].message) or copy
  end
end

--- Makes a function that checks a table of options, if there is one, and copies them into an item.
---@param checks table<string, fun(value: any, name: string): any>
---@return fun(options: any, item: table): table
function arguments.options(checks)
  return function(options, item)
    if options == nil then return item end
    if type(options) ~= "table" then
      fail("expected a table of options, got %s", Location.show(options))
    end
    for name, value in pairs(options) do
      local check = checks[name]
      if not check then
        local hint = spelling.hint(tostring(name), schema.names(checks))
        fail("%s is not an option here%s", Location.show(name), hint)
      end
      if value or check == arguments.boolean then item[name] = check(value, name) end
    end
    return item
  end
end

-- Colours

--- Marks a list of two colours and an amount, or of a colour, false and an opacity.
local MIXED = {}
local known, known_count = {}, 0

---@param value any
---@return luamino.Paint
function arguments.color(value)
  local found = known[value]
  if found then return found end
  if getmetatable(value) == MIXED then return value end
  if math_type(value) == "integer" and value >> 32 == 0 then return value end
  local is_good = color.rgba(value) ~= nil
  for _, role in ipairs(color.roles) do
    is_good = is_good or value == role
  end
  if not is_good then
    local name = type(value) == "string" and value:sub(1, 60)
    local hint = name and spelling.hint(name, color.names) or ""
    if hint == "" then hint = '; write one such as "orange" or "#31c7ef"' end
    fail("%s is not a colour%s", name or Location.show(value), hint)
  end
  if known_count == MAX_REMEMBERED then
    known, known_count = {}, 0
  end
  known[value], known_count = value:lower(), known_count + 1
  return known[value]
end

--- Only the host knows the theme's colours, so a mixture is described and not worked out.
---@param from luamino.Paint
---@param to luamino.Paint|false false to fade `from`
---@param amount number
---@return luamino.Paint
function arguments.mixed(from, to, amount)
  local depth = 1
    + math.max(type(from) == "table" and from[4] or 0, type(to) == "table" and to[4] or 0)
  if depth > MAX_MIXES then fail("a colour can be mixed or faded at most %d times", MAX_MIXES) end
  return setmetatable({ from, to, amount, depth }, MIXED)
end

---@param value any
---@return boolean
function arguments.is_mixed(value)
  return getmetatable(value) == MIXED
end

return arguments
