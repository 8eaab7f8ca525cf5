--- Fills the home folder as years of play and collecting would.
local Session = require("host.game.session")
local database = require("host.records.database")
local files = require("luamino.files")
local mods = require("host.mods")
local records = require("host.records")
local replays = require("host.replay")
local system = require("luamino.system")
local text = require("host.base.text")
local zip = require("bench.support.zip")

local crowded_home = { MODS = 500, REPLAYS = 10000, RECORDS = 100000 }

local CATEGORIES = 300

-- stylua: ignore
local FIRST_WORDS = {
  "amber", "brisk", "cosmic", "deep", "electric", "frozen", "golden", "hollow", "iron", "jade",
  "keen", "lunar", "misty", "neon", "odd", "polar", "quiet", "rapid", "solar", "tiny",
}
-- stylua: ignore
local SECOND_WORDS = {
  "ascent", "blitz", "canyon", "drift", "echo", "forge", "garden", "harbour", "island", "jungle",
  "keep", "ladder", "maze", "night", "orbit", "peak", "quarry", "river", "storm", "tower", "valley",
  "well", "yard", "zone", "arena",
}
-- stylua: ignore
local KINDS = {
  "mode", "mode", "modifier", "mode", "pieces", "mode", "rotation", "mode", "modifier", "theme",
  "bot",
}

local ASSET = ("\0"):rep(200 * 1024)

--- The name of a mod. Of each ten, the first six are scripts, three are folders and one is zipped.
---@param number integer
---@return string
local function name_of(number)
  return FIRST_WORDS[(number - 1) // #SECOND_WORDS + 1]
    .. "_"
    .. SECOND_WORDS[(number - 1) % #SECOND_WORDS + 1]
end

--- What `luamino new` would write.
---@param kind string
---@param name string
---@return string
local function definition(kind, name)
  local path = ("%s/scripts/templates/%s.lua"):format(system.data_folder, kind)
  local title = name:gsub("_", " "):gsub("^%l", string.upper)
  return (text.read(path, 65536):gsub("TITLE", title))
end

--- Two modes, of which one extends the other, a piece set, a module and two assets.
---@param name string
---@return luamino.ZipEntry[]
local function pack(name)
  return {
    { name .. ".lua", 'require("lib.bonus")\n' .. definition("mode", name) },
    { name .. "_hard.lua", (definition("mode", name .. "_hard"):gsub("marathon", name)) },
    { name .. "_set.lua", definition("pieces", name) },
    { "lib/bonus.lua", "return { 100, 300, 500, 800 }" },
    { "assets/music.ogg", ASSET },
    { "assets/skin.png", ASSET:sub(1, 4096) },
  }
end

--- A mod's files, by their paths in the mods folder. One in a hundred is broken.
---@param number integer
---@return table<string, string>
local function mod_files(number)
  local name, form = name_of(number), (number - 1) % 10
  if number == 100 then return { [name .. ".zip"] = zip(pack(name)):sub(1, 5000) } end
  if number % 100 == 0 then
    local mistakes = { { "}%s*$", "" }, { "on_clear", "on_claer" }, { "marathon", "missing" } }
    local mistake = mistakes[number // 100 % 3 + 1]
    return { [name .. ".lua"] = definition("mode", name):gsub(mistake[1], mistake[2]) }
  end
  if form < 6 then return { [name .. ".lua"] = definition(KINDS[number % #KINDS + 1], name) } end
  if form == 9 then return { [name .. ".zip"] = zip(pack(name)) } end
  local placed = {}
  for _, entry in ipairs(pack(name)) do
    placed[name .. "/" .. entry[1]] = entry[2]
  end
  return placed
end

---@param count integer up to `MODS`
function crowded_home.add_mods(count)
  for number = 1, count do
    for path, bytes in pairs(mod_files(number)) do
      path = mods.folder() .. "/" .. path
      assert(files.make_folder(path:match("^(.*)/")))
      local file <close> = assert(io.open(path, "wb"))
      assert(file:write(bytes))
    end
  end
end

--- Plays and saves one game of `marathon`.
local function record_a_game()
  local session <close> = Session.new({ mode = "marathon", seed = 1 })
  for time = 0, 200 do
    session:input(time * 8000, time % 8 < 6 and "cw" or "hard", time % 2 == 0)
  end
  local replay = replays.capture(session)
  replay.result = { status = "lost", seconds = 30, score = 200, lines = 0, level = 1, pieces = 12 }
  records.add("first", replay)
end

--- Half of the games are in the first game's category. Each replay is a copy of the first.
---@param query luamino.Sql
---@param total integer of games
---@param with_replays integer
local function multiply_games(query, total, with_replays)
  local count = "WITH RECURSIVE n (i) AS (VALUES (2) UNION ALL SELECT i + 1 FROM n WHERE i < ?1) "
  for number = 2, CATEGORIES do
    local name = name_of(number)
    local title = name:gsub("_", " "):gsub("^%l", string.upper)
    query("INSERT INTO categories VALUES (?1, ?2, ?2, ?3, '', 'score')", number, name, title)
  end
  local games = [[INSERT INTO games SELECT i, 'game ' || i, iif(i % 2, 2 + i / 2 % (?2 - 1), 1),
    ?3 - (?1 - i) * 900, 'lost', 60 + i % 97, score, score / 500, 1, 150, i, '', score, NULL, NULL
    FROM (SELECT i, i / 4 + i * i % 19997 AS score FROM n)]]
  query(count .. games, total, CATEGORIES, os.time())
  local copies = "INSERT INTO replays SELECT ?2 + 2 - i, body FROM n, replays WHERE game = 1"
  query(count .. copies, with_replays, total)
end

---@param total integer
---@param with_replays integer
function crowded_home.add_records(total, with_replays)
  record_a_game()
  database.write(function(query)
    multiply_games(query, total, with_replays)
  end)
end

function crowded_home.fill()
  crowded_home.add_mods(crowded_home.MODS)
  crowded_home.add_records(crowded_home.RECORDS, crowded_home.REPLAYS)
end

return crowded_home
