--- Writes a line to standard error for an event: the time, its name, and then NAME=VALUE pairs. A
--- value that is not a plain word is quoted as in JSON, so no user's text can end a line or steer a
--- terminal.
local json = require("host.base.json")
local sorted_keys = require("host.base.sorted_keys")

local MAX_VALUE = 1000

---@param event string
---@param fields? table<string, string|number|boolean>
return function(event, fields)
  local words = { os.date("!%Y-%m-%dT%H:%M:%SZ"), event }
  for _, name in ipairs(sorted_keys(fields or {})) do
    local value = tostring((fields or {})[name]):sub(1, MAX_VALUE)
    words[#words + 1] = name .. "=" .. (value:find("^[%w_.:/-]+$") and value or json.encode(value))
  end
  io.stderr:write(table.concat(words, " ") .. "\n")
end
