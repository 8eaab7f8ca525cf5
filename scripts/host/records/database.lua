--- The SQLite file that holds the player's records. Every failure is a usage fault that names it.
---
--- It keeps SQLite's rollback journal rather than a write-ahead log: it is written once a game, and
--- so stays one file, which can be copied and can be read in a read-only folder.
local background = require("host.base.background")
local fault = require("host.base.fault")
local files = require("luamino.files")
local folders = require("host.base.folders")
local sqlite = require("luamino.sqlite")
local system = require("luamino.system")

local database = {}

local APPLICATION = 0x4c6d696e -- "Lmin"

local LOCKED = "database is locked"

--- In nanoseconds: how long another program's lock is waited for, how long if the window stands
--- still meanwhile, and the time between tries.
local PATIENCE, WINDOW_PATIENCE, RETRY = 5000000000, 120000000, 2000000

--- Tabs pass the lock on between their frames, which takes long on a machine that is busy.
local JOB_PATIENCE = system.os == "web" and 120000000000 or PATIENCE

--- Once the window has waited in vain, it does not wait again before this time.
local impatient_until = 0

--- docs/reference/formats.md describes each column.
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
}

--- What leads to each version from the one before. Only a write upgrades the file, so that one in a
--- read-only folder still opens: reading must do without whatever came after version 1.
local VERSIONS = {
  SCHEMA,
  {
    "ALTER TABLE games ADD COLUMN headline",
    "ALTER TABLE games ADD COLUMN headline_is_time INTEGER",
  },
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
---@return integer version 0 for a blank file
local function version_of(query)
  local application = query("PRAGMA application_id")[1].application_id
  if application == 0 and not query("SELECT 1 FROM sqlite_master")[1] then return 0 end
  if application ~= APPLICATION then database.fail("this is not a file of Luamino's records") end
  local version = query("PRAGMA user_version")[1].user_version
  if version > #VERSIONS then database.fail("it was written by a newer version of Luamino") end
  return math.max(version, 1)
end

--- Runs a statement, and tries again while another program has the records locked.
---@param connection luamino.Database
---@param sql string
---@return table[] rows
local function run(connection, sql, ...)
  local began, blocks = system.now(), background.is_sliced and not background.is_in_job()
  local patience = background.is_in_job() and JOB_PATIENCE or PATIENCE
  if blocks then patience = began > impatient_until and WINDOW_PATIENCE or 0 end
  while true do
    local rows, cause = connection:run(sql, ...)
    if rows then return rows end
    if cause ~= LOCKED or system.now() - began >= patience then
      if cause == LOCKED and blocks then impatient_until = system.now() + WINDOW_PATIENCE end
      database.fail(cause)
    end
    background.wait(RETRY)
  end
end

--- Closing the connection rolls back whatever a fault left undone. A write takes all of its lock at
--- the start, so that it holds none while it waits.
---@generic T
---@param writes boolean
---@param action fun(query: luamino.Sql, ...: any): T
---@return T?
local function transact(writes, action, ...)
  local connection <close>, refusal = sqlite.open(database.path())
  if not connection then return database.fail(refusal) end
  ---@type luamino.Sql
  local function query(sql, ...)
    return run(connection, sql, ...)
  end
  query("PRAGMA busy_timeout = 0")
  query(writes and "BEGIN EXCLUSIVE" or "BEGIN")
  local found = version_of(query)
  if found == 0 and not writes then return nil end
  for version = found + 1, writes and #VERSIONS or 0 do
    for _, statement in ipairs(VERSIONS[version]) do
      query(statement)
    end
    query("PRAGMA user_version = " .. version)
  end
  local result = action(query, ...)
  query("COMMIT")
  return result
end

--- Runs `action` on one consistent state of the records. Creates nothing.
---@generic T
---@param action fun(query: luamino.Sql, ...: any): T is given the other arguments
---@return T? result nil if there are no records yet
function database.read(action, ...)
  local info, cause = files.info(database.path())
  if info then return transact(false, action, ...) end
  if cause ~= "No such file or directory" then database.fail(cause) end
end

--- Runs `action` so that either all of its changes are on the disk, or none.
---@generic T
---@param action fun(query: luamino.Sql): T?
---@return T
function database.write(action)
  fault.check(folders.data, files.make_folder(folders.data))
  return transact(true, action)
end

return database
