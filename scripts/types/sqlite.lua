---@meta luamino.sqlite
--- SQLite. Host state only.
local sqlite = {}

---@class luamino.Database
local Database = {}

--- Opens or creates a database. A statement waits up to 5 seconds for another process's lock.
---@param path string
---@return luamino.Database?
---@return string? cause
function sqlite.open(path) end

--- Runs one statement. A string is bound as text; `CAST(? AS BLOB)` makes it bytes.
---@param sql string
---@param ... number|string|nil a value for each parameter
---@return table<string, any>[]? rows each by column name
---@return string? cause
function Database:run(sql, ...) end

function Database:close() end

return sqlite
