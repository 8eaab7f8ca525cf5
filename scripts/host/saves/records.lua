--- The records as plain data, and the adding of such data to the records. Nothing here is removed.
local background = require("host.base.background")
local database = require("host.records.database")
local fault = require("host.base.fault")
local format = require("host.replay.format")
local join_progress = require("host.saves.progress")
local replays = require("host.records.replays")
local validate = require("host.base.validate")
local zstd = require("luamino.zstd")

local records = {}

--- The rows of the tables of these names. A game also has its category's columns and its replay.
---@class luamino.SavedRecords
---@field games table<string, any>[]
---@field scripts { id: integer, body: string }[]
---@field progress { mode: string, name: string, value: string }[]

local TEXT, NUMBER = validate.type("string"), validate.number(-math.huge, math.huge)
local INTEGER = validate.integer(math.mininteger, math.maxinteger)

local STATUSES = { won = true, lost = true, quit = true }

local GAME = {
  name = TEXT,
  played_at = validate.integer(0, 1 << 37),
  status = function(value)
    return not STATUSES[value] and "" or nil
  end,
  seconds = validate.number(-1e12, 1e12),
  score = NUMBER,
  lines = INTEGER,
  level = INTEGER,
  pieces = INTEGER,
  seed = INTEGER,
  marks = TEXT,
  merit = validate.optional(NUMBER),
  headline = validate.type("nil", "number", "string"),
  headline_is_time = validate.optional(INTEGER),
}
local CATEGORY = { rules = TEXT, mode = TEXT, title = TEXT, variant = TEXT, rank = TEXT }

local game_fields = { replay = validate.optional(TEXT) }
for _, fields in ipairs({ GAME, CATEGORY }) do
  for name, field in pairs(fields) do
    game_fields[name] = field
  end
end

records.validator = validate.record({
  games = validate.list(validate.record(game_fields)),
  scripts = validate.list(validate.record({ id = INTEGER, body = TEXT })),
  progress = validate.list(validate.record({ mode = TEXT, name = TEXT, value = TEXT })),
})

---@return luamino.SavedRecords
function records.export()
  return database.read(function(query)
    local games = query([[SELECT g.*, c.rules, c.mode, c.title, c.variant, c.rank, r.body AS replay
      FROM games g JOIN categories c ON c.id = g.category LEFT JOIN replays r ON r.game = g.id
      ORDER BY g.id]])
    for _, game in ipairs(games) do
      game.id, game.category = nil, nil
    end
    local scripts = query("SELECT id, body FROM scripts")
    return { games = games, scripts = scripts, progress = query("SELECT * FROM progress") }
  end) or { games = {}, scripts = {}, progress = {} }
end

--- Inserts the fields of a row that are columns of a table, and returns the new row's id.
---@param query luamino.Sql
---@param name string
---@param columns table<string, any>
---@param row table<string, any>
---@return integer
local function insert(query, name, columns, row)
  local names, values = {}, {}
  for column in pairs(columns) do
    if row[column] then
      names[#names + 1], values[#values + 1] = column, row[column]
    end
  end
  local marks = ("?"):rep(#names, ", ")
  local sql = ("INSERT INTO %s (%s) VALUES (%s) RETURNING id"):format(
    name,
    table.concat(names, ", "),
    marks
  )
  return query(sql, table.unpack(values))[1].id
end

--- Makes the function that gives a replay of the file the numbers that its scripts have here.
---@param query luamino.Sql
---@param saved luamino.SavedRecords
---@param shown string
---@return fun(body: string): string?
local function renumbering(query, saved, shown)
  local bodies, ids = {}, {}
  for _, script in ipairs(saved.scripts) do
    bodies[script.id] = script.body
  end
  local function id_here(id)
    local bytes = bodies[id] and zstd.decompress(bodies[id], 1, format.MAX_BYTES)
    if not bytes then return fault.usage("%s: a replay's script is missing or damaged", shown) end
    ids[id] = replays.share(query, bytes)
    return ids[id]
  end
  return function(body)
    local replay, numbers = format.decode(body, shown), {}
    for request, reference in pairs(replay.sources) do
      numbers[request] = { ids[reference[1]] or id_here(reference[1]) }
    end
    return replays.pack(replay, numbers)
  end
end

--- Adds all the games that the records lack, or on a fault none.
---@param saved luamino.SavedRecords
---@param shown string the file that they are from
---@return integer added
function records.import(saved, shown)
  return database.write(function(query)
    local renumber, added = renumbering(query, saved, shown), {}
    local columns = { category = true }
    for column in pairs(GAME) do
      columns[column] = true
    end
    for _, game in ipairs(saved.games) do
      background.pause()
      if not query("SELECT 1 FROM games WHERE name = ?", game.name)[1] then
        local category = query("SELECT id FROM categories WHERE rules = ?", game.rules)[1]
        game.category = category and category.id or insert(query, "categories", CATEGORY, game)
        local id, body =
          insert(query, "games", columns, game), game.replay and renumber(game.replay)
        if body then query("INSERT INTO replays VALUES (?, CAST(? AS BLOB))", id, body) end
        table.insert(added, id)
      end
    end
    join_progress(query, saved.progress, added)
    return #added
  end)
end

return records
