--- The process that talks to the database, so that a slow or absent one holds up no room.
local fault = require("host.base.fault")
local files = require("luamino.files")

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

  local function open()
    local folder = not settings.is_shared and settings.place:match("^(.+)/")
    if folder then fault.check(folder, files.make_folder(folder)) end
    local cause
    database, cause =
      require(settings.is_shared and "luamino.postgres" or "luamino.sqlite").open(settings.place)
    if not database then fault.usage("%s", cause) end
    if not settings.is_shared then return run(SCHEMA[1]) end
    run("SET client_min_messages = warning")
    run("BEGIN")
    run("SELECT pg_advisory_xact_lock(hashtext('luamino'))") -- workers start together
    run(SCHEMA[1])
    run(SCHEMA[2])
    run("COMMIT")
  end

  local function exchange(request)
    if not database then open() end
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
