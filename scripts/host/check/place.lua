--- Says where a script wrote a setting, as "file:line".
local Sources = require("host.sandbox.sources")
local mods = require("host.mods")
local source_lines = require("host.sandbox.source_lines")

---@param script string
---@param path any[] the setting's keys
---@return string
return function(script, path)
  local source = Sources.new():answer("script", script) --[[@as string]]
  return ("%s:%d"):format(mods.show(script), source_lines(source)(path))
end
