--- Writes CSV for spreadsheets.
local json = require("host.base.json")
local text = require("host.base.text")

local csv = {}

--- Text that a spreadsheet would run as a formula gets an apostrophe before it.
---@param value any
---@return string
local function field(value)
  if type(value) ~= "string" then return json.encode(value) end
  value = text.printable(value):gsub("^%s*[=+%-@]", "'%0")
  return value:find('[",\n]') and '"' .. value:gsub('"', '""') .. '"' or value
end

--- One row, with its line end.
---@param values any[]
---@return string
function csv.row(values)
  local fields = {}
  for i = 1, #values do
    fields[i] = field(values[i])
  end
  return table.concat(fields, ",") .. "\r\n"
end

return csv
