---@meta luamino.service
--- What a server needs of the operating system, beside its sockets. Host state only.

---@class luamino.service
--- From now on SIGTERM and Ctrl+C only make `is_stopping` true. So may the end of standard input.
---@field catch_stop fun(watches_input?: boolean)
---@field is_stopping fun(): boolean
---@field random fun(count: integer): string up to 256 bytes that nobody can predict
---@field allow_files fun(wanted: integer): integer sets the limit on open sockets as near as it may
---@field addresses fun(): string[] the IPv4 addresses by which other machines may know this one
--- Limits this process for good; a limit of 0 is none. With one on its CPU time it also gives way to other
--- processes. It can then start no process, and on Linux can write to no file.
---@field confine fun(bytes: integer, cpu_seconds: integer): boolean
local service = {}
return service
