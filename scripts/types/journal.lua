---@meta luamino.journal
--- Files that one process at a time appends to. Host state only.
local journal = {}

--- The claim on the file lasts until `close`, or until the process ends in any way.
---@class luamino.Journal
local Journal = {}

---@param path string
---@param mode "new"|"existing"
---@return luamino.Journal?
---@return string? cause
---@return boolean? taken another has the claim, or has removed the file
function journal.open(path, mode) end

--- Makes `bytes` all that follows the first `offset` bytes. A failure may leave some of them.
---@param offset integer
---@param bytes string
---@return true?
---@return string? cause
function Journal:write(offset, bytes) end

function Journal:close() end

return journal
