---@meta luamino.host
--- The engine's only way out of its rules state. Scripts do not have it.
local host = {}

--- Asks the host; `host.sandbox.sources` lists the questions.
---@param question string
---@return any ...
function host.ask(question, ...) end

--- The innermost script that is running, if any.
---@return string? script
---@return integer line
function host.caller() end

--- Starts the limit on CPU time afresh. It does so at most 64 times in one call from the host.
function host.renew() end

return host
