---@meta luamino.process
--- Child processes. Host state only; `host.base.subprocess` adds lines and buffers.
local process = {}

--- It is killed when it is collected. A wait that is left out is endless.
---@class luamino.Process
local Process = {}

--- Some of what it has written: "" if the wait ran out, and nil once it has closed its output.
---@param milliseconds? integer
---@return string?
function Process:read(milliseconds) end

--- Writes as much as there is room for.
---@param bytes string
---@param milliseconds? integer
---@return integer? count nil once it has closed its output
function Process:write(bytes, milliseconds) end

--- Closes its input, gives it time to exit, and kills it with all that it has started.
---@param milliseconds? integer 0 if left out
---@return integer status its exit status, or the signal that ended it, negated
function Process:close(milliseconds) end

--- Starts a program, which shares our standard error. One that cannot be run may exit with 127.
---@param path string
---@param ... string its arguments
---@return luamino.Process?
---@return string? cause
function process.start(path, ...) end

--- The same, but what it writes to its standard error is thrown away.
---@param path string
---@param ... string
---@return luamino.Process?
---@return string? cause
function process.start_quiet(path, ...) end

--- As `start`, for a command line, which goes to /bin/sh or to cmd.exe.
---@param command string
---@return luamino.Process?
---@return string? cause
function process.shell(command) end

return process
