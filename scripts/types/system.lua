---@meta luamino.system
--- Facts about this process. Host state only.

---@class luamino.system
---@field version string
---@field os "posix"|"windows"
---@field has_pinned_lua boolean false if the build uses the system's Lua; see docs/reference/embedding.md
---@field executable string the path of the running program
---@field data_folder string holds `scripts/` and `shaders/`
---@field module_path string where those scripts are looked for, in the form of `package.path`
---@field cores integer
---@field process_id integer
---@field now fun(): integer nanoseconds on the clock that stamps input events
---@field cpu_time fun(): integer nanoseconds for which this thread has run
---@field peak_memory fun(): integer the most that has been resident, in bytes
---@field sleep fun(nanoseconds: integer)
---@field is_terminal fun(stream: "stdin"|"stdout"|"stderr"): boolean
local system = {}
return system
