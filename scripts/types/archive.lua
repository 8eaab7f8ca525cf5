---@meta luamino.archive
--- Zip files. Host state only.
local archive = {}

--- Unpacks in memory, and fails as soon as a limit is passed. Links, names that start with a dot and
--- the folder `__MACOSX` are left out, and count towards no limit. Paths are UTF-8.
---@param path string
---@param max_files integer
---@param max_bytes integer
---@param wants fun(path: string): any whether to unpack a file
---@return table<string, string|true>? files the contents of each path; true if it was not wanted
---@return string? cause
function archive.unpack(path, max_files, max_bytes, wants) end

--- Makes a zip file with no comment. The same files give the same bytes.
---@param paths string[] in UTF-8, in the order wanted; not empty
---@param contents table<string, string> by path
---@return string? bytes
---@return string? cause
function archive.pack(paths, contents) end

return archive
