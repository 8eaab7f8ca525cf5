---@meta luamino.sandbox
--- Rules states. Host state only; `host.rules` is the way to use them.
local sandbox = {}

--- Valid only for the sandbox that it was taken of.
---@class luamino.Snapshot
---@field size fun(self: luamino.Snapshot): integer in bytes
---@field pack fun(self: luamino.Snapshot, base: luamino.Snapshot): luamino.Delta

--- A snapshot stored as its difference from another, which it keeps alive and unchanged.
---@class luamino.Delta
---@field size fun(self: luamino.Delta): integer in bytes, without the other
---@field unpack fun(self: luamino.Delta, reuse: luamino.Snapshot?): luamino.Snapshot

---@class luamino.Sandbox
local Sandbox = {}

--- Calls an entry point. Arguments and results are copied, and must be plain data.
--- A new sandbox has `frugal(on)` and `boot(source, chunk_name)`; see src/script/sandbox.h.
---@param entry string
---@return any ...
function Sandbox:call(entry, ...) end

---@param reuse? luamino.Snapshot written over and returned, if it is large enough
---@return luamino.Snapshot
function Sandbox:snapshot(reuse) end

--- Also mends a sandbox that was stopped at a limit, which takes no other call until then.
---@param snapshot luamino.Snapshot
function Sandbox:restore(snapshot) end

--- Frees its memory now rather than when it is collected.
function Sandbox:close() end

---@param answer fun(...): ... answers the rules state's questions
---@param fail fun(problem: any, file: string?, line: integer) must raise an error
---@return luamino.Sandbox
function sandbox.new(answer, fail) end

return sandbox
