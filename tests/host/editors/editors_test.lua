local Game = require("support.game")
local KickTester = require("host.editors.kick_tester")
local OpenSets = require("host.editors.open_sets")
local catalog = require("host.catalog")
local custom = require("host.editors.custom")
local edit = require("support.edit")
local files = require("luamino.files")
local install = require("host.editors.install")
local mods_folder = require("host.editors.mods_folder")
local pieces = require("host.editors.pieces")
local resolve = require("host.mods.resolve")
local t = require("support.test")

local function installed()
  return files.list(t.home .. "/mods") or {}
end

local function tester_of(set, rotation)
  local tester = KickTester.new()
  tester:load(resolve.pin(set), rotation or "srs")
  t.defer(function()
    tester:close()
  end)
  return tester
end

t.test("a custom game is saved as a script that reads well and plays", function()
  local choices =
    { mode = "sprint", pieces = "trominoes", with = { invisible = true, big = false } }
  choices.width, choices.goal, choices.gravity, choices.lock = 6, "2 minutes", "1 / 4", math.huge
  choices.hold = false
  local path = custom.save(choices, "Narrow Three")
  t.equal(
    t.read(path),
    [[
-- Made on the Custom game screen. Edit it as you like.
---@type luamino.Mode
return {
  kind = "mode",
  title = "Narrow Three",
  extends = "sprint",
  pieces = "trominoes",
  with = { "invisible" },
  board = { width = 6 },
  goal = { frames = 2 * 60 * 60, lines = false },
  rank = "score",
  gravity = 1 / 4,
  timing = { lock = math.huge },
  hold = false,
}
]]
  )
  local game = Game.new({ mode = "narrow_three" })
  local view = game.session:view()
  t.equal({ view.width, view.has_hold, #view.piece.cells }, { 6, false, 3 })
  t.equal(game:to(7201):state().status, "won")
end)

t.test("every goal works on every shipped mode", function()
  for _, listing in ipairs((catalog.list())) do
    for _, goal in ipairs(listing.kind == "mode" and { "none", "40 lines", "2 minutes" } or {}) do
      local script = custom.script({ mode = listing.id, with = {}, goal = goal }, "Goal")
      local loaded = catalog.load("mode", edit.save("goal.lua", script)).goal or {}
      t.equal(loaded.lines or false, goal == "40 lines" and 40, listing.id)
      t.equal(loaded.frames and true or false, goal == "2 minutes", listing.id)
    end
  end
end)

t.test("a mode's own modifiers stay when others are added", function()
  edit.save("home/mods/pack/wide.lua", 'return { kind = "modifier", board = { width = 12 } }')
  edit.mode('with = { "wide" }', "home/mods/pack/main.lua")
  edit.save("home/mods/other/wide.lua", 'return { kind = "modifier", board = { width = 30 } }')
  local path = custom.save({ mode = "pack/main", with = { big = true } }, "Both")
  local view = Game.new({ mode = path }).session:view()
  t.equal({ view.width, #view.piece.cells }, { 12, 16 })
end)

t.test("a title stays text, in the script and in the file's name", function()
  for title, name in pairs({
    ['", on_start = error, x = "'] = "on_start_error_x",
    ["../../up/.."] = "up",
    ["]]\\\n--\0001"] = "1",
    ["速い ゲーム\u{202e}"] = "速い_ゲーム",
    ["-.$()"] = "custom",
    [("é"):rep(64)] = ("é"):rep(40),
  }) do
    local path = custom.save({ mode = "zen", with = {} }, title)
    t.equal(path, ("%s/mods/%s.lua"):format(t.home, name))
    t.equal(catalog.load("mode", path).title, title)
  end
end)

t.test("saving overwrites nothing, and takes no other mod's name", function()
  edit.save("home/mods/Mine.lua", "first")
  edit.save("home/mods/mine_2/main.lua", "second")
  t.equal(mods_folder.save("mine", "third"), t.home .. "/mods/mine_3.lua")
  t.equal(t.read(t.home .. "/mods/Mine.lua"), "first")
  t.equal(installed(), { "Mine.lua", "mine_2", "mine_3.lua" })
end)

t.test("a file, a folder and a zip file are installed, each once", function()
  edit.mode('title = require("lib.name")', "pack/main.lua")
  edit.save("pack/lib/name.lua", "return 'Packed'")
  edit.save("secret.txt", "outside")
  t.equal(
    t.shell("cd pack && python3 -m zipfile -c ../zipped.zip * && ln -s ../secret.txt .").status,
    0
  )
  for _, path in ipairs({
    edit.mode("title = 'Single'"),
    t.folder .. "/pack",
    t.folder .. "/zipped.zip",
  }) do
    local target, is_new = install(path)
    assert(is_new)
    t.equal({ install(path) }, { target, false })
    t.equal({ install(target) }, { target, false })
  end
  t.equal(installed(), { "mine.lua", "pack", "zipped.zip" })
  t.equal(files.list(t.home .. "/mods/pack"), { "lib", "main.lua" })
  t.equal(catalog.load("mode", "zipped/main").title, "Packed")
  t.equal(install(edit.mode("title = 'Newer'")), t.home .. "/mods/mine_2.lua")
  t.equal(catalog.load("mode", "mine").title, "Single")
end)

t.test("a broken mod is refused by the user's own path, and leaves nothing", function()
  edit.mode("gravty = 1", "pack/deep/main.lua")
  for path, cause in pairs({
    [edit.mode("title = = 1")] = "/mine.lua:2: unexpected symbol",
    [t.folder .. "/pack"] = "/pack/deep/main.lua:2:",
    [edit.save("bad.zip", "not a zip")] = "/bad.zip: ",
    [edit.save("notes/a.txt", "words")] = "/notes/a.txt: a mod is a .lua file",
    [t.folder .. "/notes"] = "/notes: it holds no definition",
    [t.folder .. "/absent"] = "/absent: ",
  }) do
    t.fails(function()
      install(path)
    end, t.folder .. cause)
  end
  t.equal(t.shell("ls -A home/mods").out, "")
end)

t.test("a set that is read and written again turns and looks the same", function()
  local odd = edit.save(
    "odd.lua",
    [[return { kind = "pieces", pieces = {
    { name = 'a"b', shape = { "a.", "b#" }, colors = { a = "red", ['"'] = "blue" }, weight = 2 },
    { name = "P", shape = { { 0, 0 }, { 1, 0 }, { -1, 0 } }, pivot = { 1, 0 }, entry = { 1, 0 } },
    { name = "S", states = { "##/..", { { 0, 0 }, { 0, 1 } } } },
  } }]]
  )
  local function picture(set)
    local tester, cells = tester_of(set), {}
    for number, piece in ipairs(tester.pieces) do
      for state, list in ipairs(piece.states) do
        for _, cell in ipairs(list) do
          cells[table.concat({ number, piece.name, state, cell[1], cell[2] }, " ")] =
            tester.styles[cell[3]].color
        end
      end
    end
    return cells
  end
  for _, set in ipairs({ "tetrominoes", "pentominoes", "hexominoes", odd }) do
    local copy = edit.save("copy.lua", pieces.script(pieces.read(set), "Copy"))
    t.equal(picture(copy), picture(set), set)
  end
  t.equal(pieces.read(t.folder .. "/copy.lua"), pieces.read(odd))
end)

t.test("the lab keeps each set's edits, and saves a new mod", function()
  local sets = OpenSets.new()
  sets:put(8, { name = "A", shape = { "#" } })
  sets.set = "trominoes"
  sets:put(1, nil)
  t.equal(#tester_of(sets:loadable("Draft")).pieces, 1)
  sets.set = "tetrominoes"
  t.equal(sets:save("Eight"), t.home .. "/mods/eight.lua")
  t.equal({ sets.set, #sets:pieces(), #pieces.read("tetrominoes") }, { "eight/eight", 8, 7 })
end)

t.test("the tester judges each kick of a turn at the wall", function()
  local tester = tester_of("tetrominoes")
  for index, piece in ipairs(tester.pieces) do
    if piece.name == "T" then tester:select(index, 1) end
  end
  repeat
  until not tester:move(-1, 0)
  t.equal(tester.turn.chosen, 2)
  t.equal(tester.turn.kicks[1], { dx = 0, dy = 0, verdict = "blocked" })
  t.equal(tester.turn.kicks[2], { dx = 1, dy = 0, verdict = "fits" })
  tester:paint(2, tester.y + 1, true)
  t.equal({ tester.turn.chosen, tester.kick }, { 3, 3 })
  local y = tester.y
  assert(tester:make_turn())
  t.equal({ tester.state, tester.x, tester.y }, { 2, 0, y - 1 })
end)

t.test("the tester has room for the largest piece, even on a full board", function()
  local tester = tester_of("tetrominoes")
  for spot = 0, tester.width * tester.height - 1 do
    tester:paint(spot % tester.width, spot // tester.width, true)
  end
  local script = pieces.script({ { name = "L", shape = { ("#"):rep(16) } } }, "Long")
  tester:load(resolve.pin(edit.save("long.lua", script)), "nes")
  tester:set_state(1)
  for _, cell in ipairs(tester:cells(tester.state, 0, 0)) do
    assert(not tester:is_solid(cell[1], cell[2]))
  end
  tester:set_direction("flip")
  t.equal({ tester.width, tester.turn.kicks, tester:make_turn() }, { 20, {}, false })
end)

t.test("a file's name keeps a title's letters and digits, in any script", function()
  t.equal(mods_folder.name_for("Été × 2！「日本」", "custom"), "été_2_日本")
  t.equal(mods_folder.name_for("\u{202e}★\xff", "custom"), "custom")
end)

t.test("a custom game never drops a modifier that its mode writes in place", function()
  t.write("home/mods/a.lua", 'return { kind = "mode", with = { { previews = 1 }, "big" } }')
  t.contains(custom.script({ mode = "a/a", with = {} }, "A"), 'extends = "a/a"')
  t.fails(function()
    custom.script({ mode = "a/a", with = { invisible = true } }, "A")
  end, "a.lua writes a modifier in place")
end)
