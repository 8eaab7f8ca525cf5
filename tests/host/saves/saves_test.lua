local json = require("host.base.json")
local msgpack = require("host.base.msgpack")
local sqlite = require("luamino.sqlite")
local t = require("support.test")
local zstd = require("luamino.zstd")

local MODE =
  [[return { kind = "mode", title = "Two", goal = { pieces = 2 }, progress = { wins = 0 },
  on_finish = function(game) game.progress.wins = game.progress.wins + 1 end }]]

local START = "Luamino saves 1\n"

local function run(home, arguments, program)
  local prefix = ("LUAMINO_HOME=%s/%s %s "):format(
    t.quote(t.folder),
    home,
    t.quote(program or t.binary)
  )
  return t.shell(prefix .. arguments)
end

local function succeeds(home, arguments, program)
  local result = run(home, arguments, program)
  t.equal(result.status, 0, result.err)
  return result.out
end

local function play(home, mode, games)
  local player = ("tests/host/records/player.lua %s %d"):format(mode, games)
  succeeds(home, player, t.binary:gsub("luamino$", "tests/run-lua"))
end

local function sql(home, statement)
  local database <close> = assert(sqlite.open(("%s/%s/records.sqlite"):format(t.folder, home)))
  return assert(database:run(statement))
end

local function wins(home)
  return msgpack.decode(sql(home, "SELECT value FROM progress")[1].value)
end

local function games_of(home)
  return json.decode(succeeds(home, "records --json"))
end

t.test("games, replays, progress, mods and settings arrive whole, and only once", function()
  t.write("a/mods/two.lua", MODE)
  t.write("a/mods/pack/deep/other.lua", 'return { kind = "mode", title = "Other" }')
  t.write("a/settings.txt", "das = 5\n")
  play("a", "two", 2)
  t.contains(succeeds("a", "saves export a.saves"), "2")
  t.contains(succeeds("b", "saves import a.saves"), "Games added: 2. Mods added: 2.")
  t.equal(games_of("b"), games_of("a"))
  t.equal(succeeds("b", "replay verify 2"), succeeds("a", "replay verify 2"))
  t.equal(wins("b"), 2)
  t.equal(t.read(t.folder .. "/b/settings.txt"), "das = 5\n")
  t.contains(succeeds("b", "list"), "Other")
  t.contains(succeeds("b", "saves import a.saves"), "Games added: 0. Mods added: 0.")
end)

t.test("a mod arrives though it needs a later one, is a library, or is unfinished", function()
  local written = {
    ["early.lua"] = 'return { kind = "mode", extends = "late" }',
    ["late.lua"] = MODE,
    ["library/maths.lua"] = "return {}",
    ["unfinished.lua"] = "return {",
  }
  for path, source in pairs(written) do
    t.write("a/mods/" .. path, source)
  end
  t.write("b/mods/unfinished.lua", "")
  succeeds("a", "saves export a.saves")
  t.contains(succeeds("b", "saves import a.saves"), "Mods added: 4.")
  written["unfinished_2.lua"], written["unfinished.lua"] = written["unfinished.lua"], ""
  for path, source in pairs(written) do
    t.equal(t.read(t.folder .. "/b/mods/" .. path), source)
  end
  t.contains(succeeds("b", "saves import a.saves"), "Mods added: 0.")
end)

t.test("an import adds to what is there, and the progress of both sides adds up", function()
  t.write("a/mods/two.lua", MODE)
  t.write("a/settings.txt", "das = 5\n")
  t.write("b/mods/two.lua", MODE:gsub("Two", "Pair") .. "")
  t.write("b/settings.txt", "das = 7\n")
  play("a", "two", 1)
  play("b", "two", 3)
  succeeds("a", "saves export a.saves")
  succeeds("b", "saves export b.saves")
  succeeds("b", "saves import a.saves")
  succeeds("a", "saves import b.saves")
  t.equal({ #games_of("a"), #games_of("b"), wins("a"), wins("b") }, { 4, 4, 4, 4 })
  t.equal(succeeds("b", "replay verify 4"), succeeds("a", "replay verify 1"))
  t.contains(succeeds("b", "list"), "Two", "Pair")
  t.equal(t.read(t.folder .. "/b/settings-before-import.txt"), "das = 7\n")
  play("a", "two", 2)
  t.write("b/settings.txt", "das = 9\n")
  succeeds("a", "saves export a.saves")
  succeeds("b", "saves import a.saves")
  succeeds("a", "saves import b.saves")
  t.equal({ wins("a"), wins("b") }, { 6, 6 })
  t.equal(t.shell("cat b/settings-before-import*.txt | sort").out, "das = 7\ndas = 9\n")
end)

t.test("the kept records of every release go through", function()
  local kept = t.root .. "/tests/host/records/kept/"
  for _, release in ipairs(assert(require("luamino.files").list(kept))) do
    t.shell(
      ("mkdir %s && cp %s/records.sqlite %s"):format(release, t.quote(kept .. release), release)
    )
    succeeds(release, "saves export old.saves")
    succeeds("new" .. release, "saves import old.saves")
    assert(games_of(release)[1])
    t.equal(games_of("new" .. release), games_of(release))
    t.equal(succeeds("new" .. release, "replay verify 1"), succeeds(release, "replay verify 1"))
  end
end)

t.test("a bad file is named, and changes nothing", function()
  t.write("a/mods/two.lua", MODE)
  t.write("a/settings.txt", "das = 5\n")
  play("a", "two", 2)
  succeeds("a", "saves export good.saves")
  local good = t.read(t.folder .. "/good.saves")
  local function changed(change)
    local saved = msgpack.decode(assert(zstd.decompress(good, #START + 1, 1 << 24)))
    change(saved)
    return START .. zstd.compress(msgpack.encode(saved), 1)
  end
  for bytes, cause in pairs({
    ["das = 5"] = "not a file of Luamino's saves",
    [good:sub(1, -9)] = "damaged",
    [good:gsub("1", "2", 1) .. ""] = "newer version",
    [changed(function(saved)
      saved.mods["../settings.txt"] = ""
    end)] = "a mod's file is named",
    [changed(function(saved)
      saved.skins["../settings.txt"] = ""
    end)] = "a skin or a draft is named",
    [changed(function(saved)
      saved.records.games[2].seconds = "long"
    end)] = "games[2].seconds",
    [changed(function(saved)
      saved.records.scripts[1].body = ""
    end)] = "script is missing",
  }) do
    t.write("bad.saves", bytes)
    local result = run("b", "saves import bad.saves")
    t.equal(result.status, 2)
    t.contains(result.err, "bad.saves", cause)
    t.equal(games_of("b"), {})
    t.equal(t.shell("ls b/settings.txt b/mods").out, "")
  end
end)

t.test("an export writes over nothing but saves", function()
  t.write("notes.txt", "mine")
  t.contains(run("a", "saves export notes.txt").err, "not written over")
  t.equal(t.read(t.folder .. "/notes.txt"), "mine")
end)

local function write_items(path, all)
  all.version = 1
  t.write(path, msgpack.encode(all))
end

local function read_items(path)
  return msgpack.decode(t.read(t.folder .. "/" .. path))
end

t.test("favourites, unsaved work and mods that are off arrive, and replace nothing", function()
  local function custom(mode)
    return { choices = { mode = mode, with = {} } }
  end
  local board = { draft = { cells = { { 1, 2, "T" } }, queue = { "I" } } }
  write_items("a/menu.choices", { modes = { zen = { favourite = true }, ultra = { played = 1 } } })
  write_items("a/unsaved.work", { board = board, custom = custom("zen") })
  t.write("a/mods_off/pack/two.lua", MODE)
  write_items("b/menu.choices", { modes = { zen = { played = 4 } } })
  write_items("b/unsaved.work", { custom = custom("sprint") })
  succeeds("a", "saves export a.saves")
  local result = run("b", "saves import a.saves")
  t.contains(result.out, "Mods added: 1.")
  t.contains(result.err, "unsaved work in Custom game was left out")
  t.equal(
    read_items("b/menu.choices").modes,
    { zen = { favourite = true, played = 4 }, ultra = { played = 1 } }
  )
  t.equal(read_items("b/unsaved.work"), { version = 1, board = board, custom = custom("sprint") })
  t.equal(t.read(t.folder .. "/b/mods_off/pack/two.lua"), MODE)
  t.contains(run("b", "saves import a.saves").out, "Mods added: 0.")
  t.contains(succeeds("a", "saves import a.saves"), "Games added: 0. Mods added: 0.")
end)

t.test("unfinished games arrive once, and a damaged one is named", function()
  local kept = t.quote(t.root .. "/tests/host/records/kept/0.1.0/unfinished")
  t.shell(("mkdir a && cp -r %s a"):format(kept))
  succeeds("a", "saves export a.saves")
  t.contains(succeeds("b", "saves import a.saves"), "Games added: 2.")
  t.equal(t.shell("cat b/unfinished/* | cksum").out, t.shell("cat a/unfinished/* | cksum").out)
  t.contains(succeeds("b", "saves import a.saves"), "Games added: 0.")
  succeeds("b", "saves export b.saves")
  t.contains(succeeds("a", "saves import b.saves"), "Games added: 0.")
  t.write("a/unfinished/1-2-3-f.replay", "no journal")
  succeeds("a", "saves export a.saves")
  local result = run("c", "saves import a.saves")
  t.contains(result.out, "Games added: 2.")
  t.contains(result.err, "an unfinished game was left out: 1-2-3-f")
end)

t.test("skins, drafts and mods that are off arrive once, beside any of the same name", function()
  for home in ("ab"):gmatch(".") do
    for _, path in ipairs({ "skins/neon.png", "playground/1-2.json", "mods_off/pack/m.lua" }) do
      t.write(home .. "/" .. path, home .. "\n")
    end
  end
  succeeds("a", "saves export a.saves")
  succeeds("b", "saves import a.saves")
  succeeds("b", "saves import a.saves")
  t.equal(
    t.shell("cd b && grep -r . skins playground mods_off | LC_ALL=C sort").out,
    [[
mods_off/pack/m.lua:b
mods_off/pack~2/m.lua:a
playground/1-2 2.json:a
playground/1-2.json:b
skins/neon 2.png:a
skins/neon.png:b
]]
  )
end)

t.test("puzzles that were solved on either side stay solved", function()
  local Recorder, Session = require("host.records.recorder"), require("host.game.session")
  local folders, saves = require("host.base.folders"), require("host.saves")
  local pack = t.write(
    "pack.lua",
    [[local puzzles = {}
    for i = 1, 5 do
      local board = { "####..####", ("#"):rep(i) .. ".####" .. ("#"):rep(5 - i) }
      puzzles[i] = { title = "", task = "", board = board, queue = { "O" }, clears = { { lines = 1 } } }
    end
    return { kind = "mode", extends = "puzzle", options = { puzzle = { max = 5 } },
      vars = { puzzles = puzzles } }]]
  )
  local function solve(home, numbers)
    folders.data = t.folder .. "/" .. home
    for _, number in ipairs(numbers) do
      local session <close> = Session.new({ mode = pack, seed = 1, options = { puzzle = number } })
      local recorder = Recorder.new(session, { on_problem = error })
      session:input(1024, "hard", true)
      session:advance(600 * 1024)
      recorder:update()
    end
  end
  solve("a", { 0, 0, 5 })
  saves.export(t.folder .. "/a.saves")
  solve("b", { 0, 4 })
  saves.import(t.folder .. "/a.saves")
  t.equal(msgpack.decode(sql("b", "SELECT value FROM progress")[1].value), "xx.xx")
end)
