---@meta luamino.terminal
--- The terminal on standard input and output. Host state only.
local terminal = {}

--- Turns off echo and line editing, and writes `enter`. However the process ends or is suspended,
--- `leave` is written and the old modes return.
---@param enter string
---@param leave string
---@return true? opened
---@return string? cause
function terminal.open(enter, leave) end

---@return integer? signal the one that asked the process to end
function terminal.close() end

--- Ends the process by the signal that `close` returned, so that its parent sees the cause.
---@param signal integer
function terminal.end_by(signal) end

--- Stops the job as Ctrl+Z does, and returns when it goes on.
function terminal.suspend() end

--- Waits for input or a notice.
---@param timeout integer? in nanoseconds; for ever if nil
---@return string bytes
---@return ("redraw"|"suspend"|"quit")? notice
function terminal.wait(timeout) end

---@param bytes string
function terminal.write(bytes) end

---@return integer columns
---@return integer rows
function terminal.size() end

return terminal
