---@meta luamino.host
--- The engine's only way out of its rules state. Scripts do not have it.
local host = {}

--- What the host may call.
---@type table<string, function>
host.entries = {}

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

--- Reads the variables that a script's function has from around it, and may then replace them all.
---@param of function
---@param new table<string, any>?
---@return string code where the function is defined
---@return table<string, any>? variables by name; nil unless the function is a script's
function host.variables(of, new) end

return host
