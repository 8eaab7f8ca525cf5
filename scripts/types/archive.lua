---@meta luamino.archive
--- Zip files. Host state only.
local archive = {}

--- Unpacks in memory, leaving out links. Fails as soon as a limit is passed.
---@param path string
---@param max_files integer
---@param max_bytes integer
---@return table<string, string>? files the contents of each path
---@return string? cause
function archive.unpack(path, max_files, max_bytes) end

return archive
