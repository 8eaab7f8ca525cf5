---@meta luamino.sandbox
--- Rules states. Host state only; `host.sandbox` is the way to use them.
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
--- A new sandbox has `save_memory(on)` and `boot(source, chunk_name)`; see src/sandbox/sandbox.h.
---@param entry string
---@return any ...
function Sandbox:call(entry, ...) end

--- Calls the entry point `input` for one or more inputs of a list. It stops at the end of the game,
--- before an input that comes after the next timer, or sooner.
---@param inputs any[] three items for each: time, action, down
---@param first integer the index of the first one's time
---@param last integer none after this time is sent
---@param log any[]|false|nil gains those that were sent, even one that failed
---@return integer next the index after the last one that was sent
---@return any ... the last answer, if that begins with an integer
function Sandbox:feed(inputs, first, last, log) end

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
---@param megabytes? integer its limit of memory; 64 by default, and at most
---@return luamino.Sandbox
function sandbox.new(answer, fail, megabytes) end

--- Has a function called about every 40 ms of CPU time while this thread's scripts work, within a
--- call or between two. Scripts cannot tell, and its time does not count against their limit. It
--- must not use a sandbox, and its errors are dropped. If it `can_stop` and returns a reason, the
--- call is undone, and the sandbox's `fail` gets that reason. `host.base.busy` is the way to use this.
---@param heartbeat? fun(can_stop: boolean): any
function sandbox.on_heartbeat(heartbeat) end

--- Says whether a heartbeat may stop the calls that follow. That costs a copy of the state for the
--- first few calls and for slow ones. A slow call after many quick ones runs to its end.
---@param is_stoppable boolean
function sandbox.set_stoppable(is_stoppable) end

return sandbox
