--- JSON in and out. Output is one line, with keys in a fixed order, and safe for a terminal.
--- Jansson reads it. It does not write it, as it would print 0.1 as 0.10000000000000001, refuse
--- text that is not UTF-8, and pass the control characters from U+007F up.
local text = require("host.base.text")

local json = { decode = require("luamino.json").decode }

--- Stands for null in a value to encode.
json.null = {}

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n" }
local NEEDS_NO_ESCAPE = "^[#-[^-~ ]*$" -- most such text, at least
local UNMARKED = { keys = {}, labels = {} }

---@param character string
---@return string
local function escape(character)
  return ESCAPES[character] or ("\\u%04x"):format(utf8.codepoint(character))
end

---@param value string
---@return string
local function quote(value)
  if not value:find(NEEDS_NO_ESCAPE) then
    value = text.valid(value):gsub('[%c"\\]', escape):gsub("\xc2[\x80-\x9f]", escape)
  end
  return '"' .. value .. '"'
end

--- Makes a marker for tables that are objects, whose given keys come first and in that order.
--- Unmarked, a table is an array if it is empty or has a first item, and keys are sorted.
---@param keys string[]
---@return fun(value: table): table mark
function json.object(keys)
  local layout = { keys = keys, labels = {} }
  for _, key in ipairs(keys) do
    layout.labels[key] = quote(key) .. ":"
  end
  return function(value)
    return setmetatable(value, layout)
  end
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

local write

---@param value table
---@param parts string[] gains its text
local function write_object(value, parts)
  local layout, others = getmetatable(value) or UNMARKED, {}
  local labels, separator = layout.labels, "{"
  for key in pairs(value) do
    if not labels[key] then others[#others + 1] = key end
  end
  table.sort(others, function(a, b)
    return tostring(a) < tostring(b)
  end)
  for _, keys in ipairs({ layout.keys, others }) do
    for i = 1, #keys do
      local key = keys[i]
      if value[key] ~= nil then
        parts[#parts + 1], separator = separator, ","
        parts[#parts + 1] = labels[key] or quote(tostring(key)) .. ":"
        write(value[key], parts)
      end
    end
  end
  parts[#parts + 1] = separator == "{" and "{}" or "}"
end

---@param value any[]
---@param parts string[] gains its text
local function write_array(value, parts)
  local count = 0
  while type(value[count + 1]) == "string" do
    count = count + 1
  end
  -- A list of plain strings, such as a board, is written at one go.
  if
    count > 1
    and value[count + 1] == nil
    and table.concat(value, "", 1, count):find(NEEDS_NO_ESCAPE)
  then
    parts[#parts + 1] = '["' .. table.concat(value, '","', 1, count) .. '"]'
    return
  end
  for i, item in ipairs(value) do
    parts[#parts + 1] = i == 1 and "[" or ","
    write(item, parts)
  end
  parts[#parts + 1] = value[1] == nil and "[]" or "]"
end

---@param value any
---@param parts string[] gains its text
function write(value, parts)
  local kind = type(value)
  if kind == "string" then
    parts[#parts + 1] = quote(value)
  elseif kind == "number" then
    parts[#parts + 1] = number(value)
  elseif value == nil or value == json.null then
    parts[#parts + 1] = "null"
  elseif kind ~= "table" then
    parts[#parts + 1] = tostring(value)
  elseif getmetatable(value) or (value[1] == nil and next(value) ~= nil) then
    write_object(value, parts)
  else
    write_array(value, parts)
  end
end

---@param value any plain data
---@return string
function json.encode(value)
  local parts = {}
  write(value, parts)
  return table.concat(parts)
end

--- Writes a value to standard output, as one line.
---@param value any
function json.print(value)
  io.stdout:write(json.encode(value), "\n")
end

return json
