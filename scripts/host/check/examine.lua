--- Calls the entry points of engine/services/check.lua.
local sandboxes = require("host.sandbox")

local call = sandboxes.fresh("check")

---@param entry string
---@param subject string its first argument: a script, or the name of a global
---@return any ...
return function(entry, subject, ...)
  return call(entry, subject:find("/") and subject or nil, nil, subject, ...)
end
