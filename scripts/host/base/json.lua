--- JSON in and out. Output is one line, with keys in a fixed order, and safe for a terminal.
--- Jansson reads it. It does not write it, as it would print 0.1 as 0.10000000000000001, refuse
--- text that is not UTF-8, and pass the control characters from U+007F up.
local text = require("host.base.text")

local json = { decode = require("luamino.json").decode }

--- Stands for null in a value to encode.
json.null = {}

--- Makes a marker for tables that are objects, whose given keys come first and in that order.
--- Unmarked, a table is an array if it is empty or has a first item, and keys are sorted.
---@param keys string[]
---@return fun(value: table): table mark
function json.object(keys)
  local layout = { keys = keys, listed = {} }
  for _, key in ipairs(keys) do
    layout.listed[key] = true
  end
  return function(value)
    return setmetatable(value, layout)
  end
end

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n" }
local UNMARKED = { keys = {}, listed = {} }

---@param character string
---@return string
local function escape(character)
  return ESCAPES[character] or ("\\u%04x"):format(utf8.codepoint(character))
end

---@param value string
---@return string
local function quote(value)
  if value:find('[%c"\\\x80-\xff]') then
    value = text.valid(value):gsub('[%c"\\]', escape):gsub("\xc2[\x80-\x9f]", escape)
  end
  return '"' .. value .. '"'
end

---@param value number
---@return string
local function number(value)
  local whole = math.tointeger(value)
  if whole then return ("%d"):format(whole) end
  if value ~= value or math.abs(value) == math.huge then return "null" end
  local short = ("%.15g"):format(value)
  return tonumber(short) == value and short or ("%.17g"):format(value)
end

---@param value table
---@return string
local function object(value)
  local layout, others, parts = getmetatable(value) or UNMARKED, {}, {}
  for key in pairs(value) do
    if not layout.listed[key] then others[#others + 1] = key end
  end
  table.sort(others, function(a, b)
    return tostring(a) < tostring(b)
  end)
  for _, keys in ipairs({ layout.keys, others }) do
    for _, key in ipairs(keys) do
      if value[key] ~= nil then
        parts[#parts + 1] = quote(tostring(key)) .. ":" .. json.encode(value[key])
      end
    end
  end
  return "{" .. table.concat(parts, ",") .. "}"
end

---@param value any plain data
---@return string
function json.encode(value)
  if value == nil or value == json.null then return "null" end
  if type(value) == "string" then return quote(value) end
  if type(value) == "number" then return number(value) end
  if type(value) ~= "table" then return tostring(value) end
  if getmetatable(value) or (value[1] == nil and next(value) ~= nil) then return object(value) end
  local parts = {}
  for i, item in ipairs(value) do
    parts[i] = json.encode(item)
  end
  return "[" .. table.concat(parts, ",") .. "]"
end

--- Writes a value to standard output, as one line.
---@param value any
function json.print(value)
  io.stdout:write(json.encode(value), "\n")
end

return json
