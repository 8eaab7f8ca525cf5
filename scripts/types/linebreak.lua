---@meta luamino.linebreak
--- Where a line of text may end, by Unicode's rules. Host state only, in a build with the window.
local linebreak = {}

---@param text string UTF-8
---@return table<integer, true> ends has the position of each byte after which a line may end
function linebreak.find(text) end

return linebreak
