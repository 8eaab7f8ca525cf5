--- The workloads of `bench tenfold` that are commands on many files, or on large ones.
local cli = require("cli")
local crowded_home = require("bench.support.crowded_home")
local files = require("luamino.files")
local folders = require("host.base.folders")

---@param path string in the home
---@param contents string
local function write(path, contents)
  path = folders.data .. "/" .. path
  assert(files.make_folder(path:match("^(.*)/")))
  local file <close> = assert(io.open(path, "wb"))
  assert(file:write(contents))
end

--- In its words, ~ stands for the home and N for the size.
---@param line string
---@param status? integer that it ends with, at most
---@return fun(size: integer)
local function command(line, status)
  return function(size)
    local words = {}
    for word in line:gmatch("%S+") do
      words[#words + 1] = word:gsub("[~N]", { ["~"] = folders.data, N = size })
    end
    assert(cli(words) <= (status or 0))
  end
end

---@param size integer
local function import_saves(size)
  local line = "saves import ~/../saves.zip"
  folders.data = folders.data .. "/other"
  folders.config = folders.data
  assert(files.make_folder(folders.data))
  command(line, 1)(size)
end

local EXPORT, IMPORT =
  { "saves export", command("saves export ~/saves.zip") }, { "saves import", import_saves }

--- One mode, and for each unit of size a module that it requires, a tune and an asset.
---@param size integer
local function write_mod(size)
  local lines = {}
  for number = 1, size do
    lines[number] = ('require("lib.part%d")'):format(number)
    write(("big/lib/part%d.lua"):format(number), ("return { %d }"):format(number))
    write(("big/assets/%d.txt"):format(number), tostring(number):rep(4000))
    local tune = 'return { kind = "music", extends = "daybreak", title = "Tune %d" }'
    write(("big/tunes/tune%d.lua"):format(number), tune:format(number))
  end
  lines[size + 1] = 'return { kind = "mode", title = "Big", goal = { pieces = 1 } }'
  write("big/big.lua", table.concat(lines, "\n"))
  write("big/mod.json", '{ "title": "Big", "version": "1.0" }')
  for _, name in ipairs({ "exported.js", "icon.svg", "game.css", "fonts/a", "licences.txt" }) do
    write("runtime/" .. name, "")
  end
end

local STAGE = [[{ id = "s%d", title = "Stage", goal = { lines = 1 }, solution = "hard",
  start = { board = { "###....###" }, queue = { "I" } } },]]

---@param size integer
local function write_campaign(size)
  local stages = {}
  for number = 1, size do
    stages[number] = STAGE:format(number)
  end
  write("long.lua", ('return { kind = "campaign", stages = { %s } }'):format(table.concat(stages)))
end

---@param size integer
local function write_tape(size)
  local lines = {}
  for number = 1, size do
    local action = (number - 1) // 2 % 2 == 0 and "left" or "right"
    lines[number] = ("%d %s%s\n"):format(number, number % 2 == 1 and "+" or "-", action)
  end
  write("tape.txt", table.concat(lines))
  write("still.lua", 'return { kind = "mode", gravity = 0 }')
end

---@type luamino.Workload[]
return {
  {
    size = 50,
    unit = "mods",
    prepare = crowded_home.add_mods,
    steps = {
      { "list", command("list", 1) },
      { "start a game of one", command("sim amber_ascent --frames 1") },
      EXPORT,
      IMPORT,
    },
  },
  {
    size = 10,
    unit = "parts in a mod",
    prepare = write_mod,
    steps = {
      { "start its game", command("sim ~/big/big.lua --frames 1") },
      { "check", command("check ~/big --effort 0") },
      { "pack", command("pack ~/big ~/big.zip") },
      { "export", command("export web ~/big ~/site --runtime ~/runtime") },
    },
  },
  {
    size = 3000,
    unit = "records",
    prepare = function(size)
      crowded_home.add_records(size, size // 10)
    end,
    steps = {
      { "list", command("records --csv") },
      { "list the bests", command("records --best") },
      { "verify a replay", command("replay verify N") },
      EXPORT,
      IMPORT,
    },
  },
  {
    size = 20,
    unit = "campaign stages",
    prepare = write_campaign,
    steps = {
      { "play the last", command("sim ~/long.lua --stage N --do hard") },
      { "check", command("check ~/long.lua --effort 0") },
    },
  },
  {
    size = 500,
    unit = "seeds",
    steps = { { "sim", command("sim sprint --do hard --seeds 1..N") } },
  },
  {
    size = 20000,
    unit = "inputs on a tape",
    prepare = write_tape,
    steps = { { "sim", command("sim ~/still.lua --inputs ~/tape.txt --record ~/tape.replay") } },
  },
}
