--- The process that talks to the database, so that a slow or absent one holds up no room.
local fault = require("host.base.fault")
local files = require("luamino.files")

--- Of the tables. The one row of the table `luamino` holds it.
local VERSION = 1

local SCHEMA = {
  [[CREATE TABLE IF NOT EXISTS results (
    id TEXT PRIMARY KEY, finished_at BIGINT NOT NULL, worker TEXT NOT NULL, room TEXT NOT NULL,
    title TEXT NOT NULL, seconds DOUBLE PRECISION NOT NULL, winner TEXT, details TEXT NOT NULL)]],
  [[CREATE TABLE IF NOT EXISTS workers (
    name TEXT PRIMARY KEY, seen_at TIMESTAMP NOT NULL, rooms TEXT NOT NULL)]],
}

--- A result is sent again if its saving was not confirmed.
local SAVE =
  "INSERT INTO results VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (id) DO NOTHING"

--- The database's clock is the only one that counts.
local PUBLISH = [[INSERT INTO workers VALUES ($1, now() AT TIME ZONE 'UTC', $2)
  ON CONFLICT (name) DO UPDATE SET seen_at = excluded.seen_at, rooms = excluded.rooms]]
local OTHERS = [[SELECT rooms FROM workers WHERE name <> $1 AND rooms <> '[]'
  AND seen_at > now() AT TIME ZONE 'UTC' - make_interval(secs => $2) ORDER BY name]]

---@param settings { place: string, is_shared: boolean, worker: string, expiry: number }
---@return fun(request: { results: table[], rooms: string? }): table
return function(settings)
  local database ---@type luamino.Database|luamino.Postgres|nil

  local function run(sql, ...)
    local rows, cause = assert(database):run(sql, ...)
    return rows or fault.usage("%s", cause)
  end

  --- Another worker may upgrade the tables while this one is running.
  local function check_version()
    local row = run("SELECT version FROM luamino")[1]
    if not row then return run("INSERT INTO luamino VALUES (" .. VERSION .. ")") end
    if tonumber(row.version) ~= VERSION then
      fault.usage("the database was written by a newer version of Luamino")
    end
  end

  local function open()
    local folder = not settings.is_shared and settings.place:match("^(.+)/")
    if folder then fault.check(folder, files.make_folder(folder)) end
    local cause
    database, cause =
      require(settings.is_shared and "luamino.postgres" or "luamino.sqlite").open(settings.place)
    if not database then fault.usage("%s", cause) end
    if settings.is_shared then run("SET client_min_messages = warning") end
    run("BEGIN")
    -- Workers start together.
    if settings.is_shared then run("SELECT pg_advisory_xact_lock(hashtext('luamino'))") end
    run("CREATE TABLE IF NOT EXISTS luamino (version INTEGER NOT NULL)")
    check_version()
    run(SCHEMA[1])
    if settings.is_shared then run(SCHEMA[2]) end
    run("COMMIT")
  end

  local function exchange(request)
    if not database then open() end
    check_version()
    if request.results[1] then run("BEGIN") end
    for _, row in ipairs(request.results) do
      -- stylua: ignore
      run(SAVE, row.id, row.finished_at, settings.worker, row.room, row.title,
        row.seconds, row.winner, row.details)
    end
    if request.results[1] then run("COMMIT") end
    local others = {}
    if settings.is_shared then
      run(PUBLISH, settings.worker, request.rooms)
      for i, row in ipairs(run(OTHERS, settings.worker, settings.expiry)) do
        others[i] = row.rooms
      end
    end
    return { others = others }
  end

  return function(request)
    local ok, reply = fault.catch(exchange, request)
    if ok then return reply end
    if database then database:close() end
    database = nil
    return { problem = reply.message:match("[^\n]*") }
  end
end
