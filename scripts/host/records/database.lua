--- The SQLite file that holds the player's records. Every failure is a usage fault that names it.
---
--- It keeps SQLite's rollback journal rather than a write-ahead log: it is written once a game, and
--- so stays one file, which can be copied and can be read in a read-only folder.
local fault = require("host.fault")
local files = require("luamino.files")
local folders = require("host.folders")
local sqlite = require("luamino.sqlite")

local database = {}

local APPLICATION = 0x4c6d696e -- "Lmin"
local VERSION = 1

--- docs/formats.md describes each column.
local SCHEMA = {
  "CREATE TABLE scripts (id INTEGER PRIMARY KEY, size INTEGER NOT NULL, body BLOB NOT NULL)",
  "CREATE INDEX scripts_by_size ON scripts (size)",
  [[CREATE TABLE categories (
    id INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE,
    mode TEXT NOT NULL, title TEXT NOT NULL, variant TEXT NOT NULL, rank TEXT NOT NULL)]],
  [[CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE,
    category INTEGER NOT NULL REFERENCES categories, played_at INTEGER NOT NULL,
    status TEXT NOT NULL, seconds REAL NOT NULL, score NUMERIC NOT NULL, lines INTEGER NOT NULL,
    level INTEGER NOT NULL, pieces INTEGER NOT NULL, seed INTEGER NOT NULL, marks TEXT NOT NULL,
    merit REAL)]],
  "CREATE INDEX games_by_merit ON games (category, merit DESC)",
  "CREATE INDEX games_by_category ON games (category)",
  "CREATE TABLE replays (game INTEGER PRIMARY KEY REFERENCES games, body BLOB NOT NULL)",
  [[CREATE TABLE progress (
    mode TEXT NOT NULL, name TEXT NOT NULL, value BLOB NOT NULL, PRIMARY KEY (mode, name))]],
  "PRAGMA application_id = " .. APPLICATION,
  "PRAGMA user_version = " .. VERSION,
}

--- Runs one statement, and gives its rows.
---@alias luamino.Sql fun(sql: string, ...: number|string|nil): table<string, any>[]

---@return string
function database.path()
  return folders.data .. "/records.sqlite"
end

---@param cause string?
function database.fail(cause)
  fault.usage("%s: %s", database.path(), cause)
end

---@param query luamino.Sql
---@return boolean
local function is_blank(query)
  local application = query("PRAGMA application_id")[1].application_id
  if application == 0 and not query("SELECT 1 FROM sqlite_master")[1] then return true end
  if application ~= APPLICATION then database.fail("this is not a file of Luamino's records") end
  if query("PRAGMA user_version")[1].user_version > VERSION then
    database.fail("it was written by a newer version of Luamino")
  end
  return false
end

--- Closing the connection rolls back whatever a fault left undone.
---@generic T
---@param writes boolean
---@param action fun(query: luamino.Sql): T
---@return T?
local function transact(writes, action)
  local connection <close>, refusal = sqlite.open(database.path())
  if not connection then return database.fail(refusal) end
  ---@type luamino.Sql
  local function query(sql, ...)
    local rows, cause = connection:run(sql, ...)
    if not rows then database.fail(cause) end
    return rows --[[@as table[] ]]
  end
  query(writes and "BEGIN IMMEDIATE" or "BEGIN")
  if is_blank(query) then
    if not writes then return nil end
    for _, statement in ipairs(SCHEMA) do
      query(statement)
    end
  end
  local result = action(query)
  query("COMMIT")
  return result
end

--- Runs `action` on one consistent state of the records. Creates nothing.
---@generic T
---@param action fun(query: luamino.Sql): T
---@return T? result nil if there are no records yet
function database.read(action)
  local info, cause = files.info(database.path())
  if info then return transact(false, action) end
  if cause ~= "No such file or directory" then database.fail(cause) end
end

--- Runs `action` so that either all of its changes are on the disk, or none.
---@generic T
---@param action fun(query: luamino.Sql): T
---@return T
function database.write(action)
  local made, cause = files.make_folder(folders.data)
  if not made then fault.usage("%s: %s", folders.data, cause) end
  return transact(true, action)
end

return database
