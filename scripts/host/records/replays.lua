--- The replays in the records. Each is stored without its scripts, which all games share.
local database = require("host.records.database")
local format = require("host.replay.format")
local msgpack = require("host.base.msgpack")
local zstd = require("luamino.zstd")

local replays = {}

local LEVEL = 9

--- Scripts are told apart by comparing them whole, so no two can be mistaken for each other.
---@param query luamino.Sql
---@param bytes string
---@return integer id
function replays.share(query, bytes)
  for _, row in ipairs(query("SELECT id, body FROM scripts WHERE size = ?", #bytes)) do
    if zstd.decompress(row.body, 1, #bytes) == bytes then return row.id end
  end
  local insert = "INSERT INTO scripts (size, body) VALUES (?, CAST(? AS BLOB)) RETURNING id"
  return query(insert, #bytes, zstd.compress(bytes, LEVEL))[1].id
end

--- A replay with a number in the place of each of its sources.
---@param replay luamino.Replay
---@param numbers table<string, [integer]> by the keys of its sources
---@return string? bytes nil if the game is too long
function replays.pack(replay, numbers)
  local part = format.part(setmetatable({ sources = numbers }, { __index = replay }), LEVEL)
  return part and format.START .. part
end

--- Stores a game's scripts, and packs the rest. That can take long, so no lock is held meanwhile.
---@param replay luamino.Replay
---@return string? body nil if the game is too long
function replays.prepare(replay)
  local scripts = {}
  for request, answer in pairs(replay.sources) do
    scripts[request] = msgpack.encode(answer)
  end
  local numbers = {}
  database.write(function(query)
    for request, bytes in pairs(scripts) do
      numbers[request] = { replays.share(query, bytes) }
    end
  end)
  return replays.pack(replay, numbers)
end

---@param query luamino.Sql
---@param game integer
---@return luamino.Replay?
function replays.get(query, game)
  local row = query("SELECT body FROM replays WHERE game = ?", game)[1]
  if not row then return nil end
  local replay = format.decode(row.body, ("%s, game %d"):format(database.path(), game))
  for request, reference in pairs(replay.sources) do
    local id = math.tointeger(reference[1])
    local script = query("SELECT body FROM scripts WHERE id = ?", id)[1]
    local bytes = script and zstd.decompress(script.body, 1, format.MAX_BYTES)
    replay.sources[request] = bytes and msgpack.decode(bytes)
    if type(replay.sources[request]) ~= "table" then
      database.fail(("a script of game %d is damaged"):format(game))
    end
  end
  return replay
end

return replays
