--- Writes definitions as Lua that a person would like to go on editing.
local text = require("host.base.text")

local write_lua = {}

local LINE_WIDTH = 100

--- A string literal. Whatever the text holds, it stays one line of data.
---@param value string
---@return string
function write_lua.quote(value)
  local escaped = text.valid(value):gsub('["\\]', "\\%0"):gsub("%c", function(control)
    return ("\\%03d"):format(control:byte())
  end)
  return '"' .. escaped .. '"'
end

--- Lua to be written as it is, such as "1 / 60".
---@param code string
---@return table
function write_lua.code(code)
  return { code = code }
end

--- A table whose fields keep their order. Those whose value is nil are left out.
---@param fields [string, any][]
---@return table
function write_lua.record(fields)
  return { fields = fields }
end

--- A list that is written an item to a line, as the rows of a picture are.
---@param items any[]
---@return table
function write_lua.column(items)
  return { column = items }
end

local render

---@param value table
---@param indent string
---@return string[]
local function items_of(value, indent)
  local items = {}
  for i, item in ipairs(value.column or value) do
    items[i] = render(item, indent)
  end
  for _, field in ipairs(value.fields or {}) do
    local key = field[1]:find("^[%a_][%w_]*$") and field[1]
      or "[" .. write_lua.quote(field[1]) .. "]"
    if field[2] ~= nil then items[#items + 1] = key .. " = " .. render(field[2], indent) end
  end
  return items
end

---@param value any
---@param indent string
---@param is_tall? boolean
---@return string
function render(value, indent, is_tall)
  if type(value) == "string" then return write_lua.quote(value) end
  if type(value) ~= "table" then return tostring(value) end
  if value.code then return value.code end
  local inner = indent .. "  "
  local items = items_of(value, inner)
  if #items == 0 then return "{}" end
  local line = "{ " .. table.concat(items, ", ") .. " }"
  is_tall = is_tall or value.column or line:find("\n") or #indent + #line > LINE_WIDTH - 16
  if not is_tall then return line end
  return ("{\n%s%s,\n%s}"):format(inner, table.concat(items, ",\n" .. inner), indent)
end

--- A whole script. `comment` and `class` are ours, and never a user's text.
---@param comment string
---@param class string
---@param fields [string, any][]
---@return string
function write_lua.script(comment, class, fields)
  local body = render(write_lua.record(fields), "", true)
  return ("-- %s\n---@type %s\nreturn %s\n"):format(comment, class, body)
end

return write_lua
