---@meta luamino.postgres
--- PostgreSQL, through libpq. Every call waits for the database. Host state only.
local postgres = {}

---@class luamino.Postgres
local Postgres = {}

---@param url string as in "postgresql://user@host/name"
---@return luamino.Postgres?
---@return string? cause
function postgres.open(url) end

--- Runs one statement.
---@param sql string
---@param ... number|string|nil a value for each of $1, $2 and so on
---@return table<string, string>[]? rows each by column name, with every value as text
---@return string? cause
function Postgres:run(sql, ...) end

function Postgres:close() end

return postgres
