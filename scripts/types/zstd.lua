---@meta luamino.zstd
--- Zstandard frames. Host state only.
local zstd = {}

--- Makes one frame, which states its size and has a checksum.
---@param bytes string
---@param level integer from 1, the quickest, to 22
---@return string
function zstd.compress(bytes, level) end

--- Reads the frame that starts at `at`, which must state its size.
---@param bytes string
---@param at integer
---@param limit integer the most bytes that it may hold
---@return string? contents
---@return integer|"cut"|"damaged"|"large" after where the next frame would start, or the cause
function zstd.decompress(bytes, at, limit) end

return zstd
