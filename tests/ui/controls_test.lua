-- Key presets, imported handling, the second person's handling, holding to restart, and resuming.
local Driver = require("support.ui")
local Presets = require("ui.screens.key_presets")
local Session = require("host.game.session")
local Settings = require("host.settings")
local files = require("luamino.files")
local key_presets = require("host.settings.key_presets")
local keymap = require("host.settings.keymap")
local replays = require("host.replay")
local t = require("support.test")
local tetrio_handling = require("host.settings.tetrio_handling")

local TTC = [[{"controls":{"style":"guideline"},
"handling":{"arr":0,"das":6.5,"dcd":"1","sdf":41,"safelock":true,"cancel":true,"ihs":"off"}}]]
-- stylua: ignore
local IMPORTED = {
  arr = 0, das = 6.5, dcd = 1, sdf = math.huge, drop_guard = 7, keep_charge = false, initial_hold = false,
}

local function launch()
  local ui = Driver.open()
  Presets.offer(ui.app)
  return ui:frame()
end

t.test("the first run offers keys once, and the choice plays", function()
  t.equal(launch():click("WASD").app:top().name, "menu")
  t.equal(launch().app:top().name, "menu")
  local ui, play = Driver.play({ mode = "zen" })
  t.equal(ui:keys("up w") and play.view.pieces, 1)
end)

t.test("one key skips the offer for good, and leaves the defaults", function()
  local ui = launch()
  t.contains(ui:text(), "Choose your keys")
  t.equal({ ui:keys("escape").app:top().name, launch().app:top().name }, { "menu", "menu" })
  t.equal(Settings.load():get("keys.hard"), nil)
end)

t.test("someone who has played is offered nothing", function()
  Driver.play({ mode = "zen" }):keys("space").app:close()
  t.equal({ launch().app:top().name, files.info(Settings.load().path) == nil }, { "menu", true })
end)

t.test("the settings offer the presets, and the default one takes the others back", function()
  local ui = Driver.open("settings"):keys("tab"):click("Key presets"):click("Jstris")
  t.equal(Settings.load():get("keys.cw"), { "up" })
  ui:click("Key presets"):click("Luamino")
  t.equal(Settings.load():get("keys.cw"), nil)
end)

t.test("no preset leaves an action of a mode without its key", function()
  for _, mode in ipairs({ "marathon", "master", "classic", "textbook_console" }) do
    local session <close> = Session.new({ mode = mode, seed = 1 }, { start = false })
    for _, name in ipairs(key_presets.names) do
      local settings = Settings.load()
      key_presets.apply(name, settings)
      t.equal(keymap.new(session.info.actions, settings).conflicts, {}, mode .. " " .. name)
    end
  end
end)

t.test("a dropped TETR.IO file sets the handling, with a BOM and CRLF too", function()
  local path = t.write("Config.TTC", "\xef\xbb\xbf" .. TTC:gsub("\n", "\r\n") .. "\r\n")
  local ui = Driver.open():send({ type = "drop", path = path }):frame()
  t.contains(ui:text(), "DAS 6.5, ARR 0")
  t.equal(Settings.load():handling(), IMPORTED)
end)

t.test("a bad TETR.IO file is named with its cause, and changes nothing", function()
  for contents, cause in pairs({
    [TTC:sub(1, -9)] = "bad.ttc:2: it is not a TETR.IO settings file",
    [TTC:gsub("6.5", "61")] = "bad.ttc: handling.das: expected 0 to 60 frames",
    [TTC:gsub("41", "0")] = "handling.sdf: expected 1 to 1000",
    [TTC:gsub('"1"', "{}")] = "handling.dcd: expected 0 to 60 frames",
    [TTC:gsub('"off"', "3")] = "handling.ihs: expected off, hold or tap",
    ['{"handling":7}'] = "it holds no TETR.IO handling",
  }) do
    local settings = Settings.load()
    t.fails(function()
      tetrio_handling.import(t.write("bad.ttc", contents), settings)
    end, cause)
    t.equal(settings:handling(), {})
  end
end)

t.test("a file is found or typed in the settings, and can be the second person's", function()
  local path = t.write("Downloads/mine.ttc", TTC)
  t.equal(tetrio_handling.find(t.folder), { path })
  local ui = Driver.open("settings"):click("Player 2"):click("Import from TETR.IO")
  ui:click("Path of a file"):type(path):keys("enter")
  local settings = Settings.load()
  t.equal(
    { ui.app:top().name, settings:handling(), settings:handling(60, 2) },
    { "settings", {}, IMPORTED }
  )
end)

t.test("the second person has their own handling, which replays", function()
  t.write("home/settings.txt", "das = 30 frames\narr = 0\np2.das = 2 frames")
  local setup = { mode = "zen", match = "versus", queue = { "O" } }
  local ui, play = Driver.play(setup, { second = "keyboard" })
  ui:down("a"):down("left"):wait(0.2)
  local function columns(view)
    return { view.piece.cells[1][1], view.match.players[2].view.piece.cells[1][1] }
  end
  t.equal(columns(play.view), { 3, 0 })
  replays.save(t.folder .. "/two.replay", play.session)
  local again <close> = replays.verify(replays.read(t.folder .. "/two.replay"))
  t.equal(columns(again:view()), { 3, 0 })
end)

t.test("restart needs the whole hold while the game runs, and a tap in a pause", function()
  t.write("home/settings.txt", "restart_hold = 500 ms")
  local ui, play = Driver.play({ mode = "zen" })
  local first = play.session
  t.contains(ui:down("r"):wait(0.4):text(), "Hold to restart")
  assert(not ui:up("r"):wait(1):find("Hold to restart") and play.session == first)
  ui:down("r"):wait(0.6)
  local second = play.session
  ui:send({ type = "key", key = "r", down = true, repeated = true }):wait(1):up("r")
  assert(second ~= first and play.session == second)
  assert(ui:keys("escape r") and play.session ~= second)
end)

t.test("resuming counts down with the game still, and takes up only what is held", function()
  local ui, play = Driver.play({ mode = "zen", queue = { "O" } })
  local time = ui:keys("escape escape") and play.time
  t.equal(ui:keys("space right"):down("left"):wait(0.6):find("2").text, "2")
  t.equal({ play.time, play.state }, { time, "paused" })
  ui:wait(1.6)
  t.equal({ play.state, play.view.pieces, play.view.piece.cells[1][1] }, { "running", 0, 0 })
end)

t.test("Esc or a loss of the focus calls the count off", function()
  local ui, play = Driver.play({ mode = "zen" })
  t.contains(ui:keys("escape escape escape"):wait(2):text(), "Paused")
  t.contains(ui:keys("escape"):send({ type = "focus", focused = false }):wait(2):text(), "Paused")
  t.equal(play.state, "paused")
end)

t.test("there is no count after an undo, or if it is switched off", function()
  local ui, play = Driver.play({ mode = "zen" })
  t.equal(ui:keys("space space ctrl+z enter") and play.state, "running")
  ui.app:set("resume_countdown", false)
  t.equal(ui:keys("escape escape") and play.state, "running")
end)

t.test("keys that are still held from play do nothing on the results", function()
  local ui, play = Driver.play({})
  while play.state == "running" do
    ui:keys("space")
  end
  local ended = play.session
  ui:down("space"):down("down"):wait(3)
  for _, key in ipairs({ "down", "space" }) do
    ui:send({ type = "key", key = key, down = true, repeated = true }):up(key):frame()
  end
  t.equal(
    { play.dialog.name, play.dialog.list.index, play.session == ended },
    { "results", 1, true }
  )
end)

for language, name in pairs(require("ui.text.strings").names) do
  t.test("the presets and the import fit the smallest window in " .. language, function()
    local font = require("luamino.draw").load_font("sans-serif")
    if not font:covers(name) then t.skip("there is no font for it") end
    t.write("home/settings.txt", "language = " .. language)
    local ui = Driver.open("key_presets", true):resize(640, 480):keys("down down down down")
    ui.app:push("import_handling")
    t.equal(ui:frame().overflows, {})
  end)
end
