---@meta luamino.json
--- A strict JSON reader. Host state only; `host.base.json` adds the writer.
local json = {}

--- Reads an object or an array. A null is nil in an object, and false in an array.
---@param text string
---@return table? value
---@return string? cause
---@return integer? line
function json.decode(text) end

return json
