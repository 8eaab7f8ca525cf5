local Driver = require("support.ui")
local draw = require("luamino.draw")
local strings = require("ui.text.strings")
local t = require("support.test")
local text = require("host.base.text")

local function saved(ui)
  ui:wait(0.6)
  return t.read(t.home .. "/settings.txt")
end

local function left_edge(view)
  local edge = math.huge
  for _, cell in ipairs(view.piece.cells) do
    edge = math.min(edge, cell[1])
  end
  return edge
end

t.test("a time is set in milliseconds or frames, and saved beside the player's comments", function()
  t.write("home/settings.txt", "das = 74 ms # mine\n")
  local ui = Driver.open("settings"):keys("down down down right")
  t.equal(saved(ui), "das = 75 ms # mine\n")
  t.contains(ui:keys("up right"):text(), "4.5 F")
  t.equal(
    saved(ui:keys("down down left")),
    "das = 75 ms # mine\narr = 1.9 frames\ntime_unit = frames\n"
  )
  t.contains(saved(ui:keys("down shift+right shift+right shift+right")), "sdf = instant")
end)

--- Opens the menu with a settings file. Returns the toasts, from the top, and standard error.
local function complaints(contents)
  local warn, written, toasts = text.warn, {}, {}
  function text.warn(line)
    table.insert(written, line)
  end
  t.defer(function()
    text.warn = warn
  end)
  t.write("home/settings.txt", contents)
  local ui = Driver.open()
  t.equal(ui.overflows, {})
  for _, toast in ipairs(ui.app.toasts.shown) do
    table.insert(toasts, 1, toast.text)
  end
  return toasts, written
end

t.test("each bad setting is shown by its line, and printed with the full path", function()
  local toasts, written = complaints("arr = fast\nkeys.hold = ctrl\ndass = 3\ntheme = nope\n")
  t.equal({ #toasts, #written }, { 4, 4 })
  for line, word in ipairs({ "fast", "ctrl", "dass", "nope" }) do
    assert(toasts[line]:find(("^settings.txt:%d: .*%s"):format(line, word)), toasts[line])
    t.contains(table.concat(written, "\n"), t.home .. "/" .. toasts[line])
  end
end)

t.test("of many bad settings the window counts the rest, and all are printed", function()
  local toasts, written = complaints(("what\n"):rep(30))
  t.equal({ #toasts, #written }, { 3, 30 })
  t.contains(toasts[3], "28 more problems")
end)

t.test("an exact value is typed, and one that is dropped or too large changes nothing", function()
  t.write("home/settings.txt", "das = 100 ms\n")
  local ui = Driver.open("settings"):keys("down down down")
  t.contains(ui:type("759"):keys("backspace"):text(), "75_", "from 0 to 1000")
  t.equal(saved(ui:keys("enter")), "das = 75 ms\n")
  assert(not ui.app:top().trial.active)
  t.equal(saved(ui:type("9"):keys("escape"):type("1001"):keys("enter")), "das = 75 ms\n")
  t.contains(ui.app.toasts.shown[1].text, "from 0 to 1000")
  ui:keys("down"):type("16,5"):keys("down"):type("41"):keys("enter")
  t.equal(saved(ui), "das = 75 ms\narr = 16.5 ms\nsdf = 41\n")
  t.contains(ui:text(), "16.5 ms", "41×")
end)

t.test("the unit is kept although no time was changed", function()
  Driver.open("settings"):keys("down down right escape")
  local ui = Driver.open("settings")
  t.contains(ui:text(), "167 ms")
  t.equal(ui.app.settings:handling(), {})
end)

t.test("on the small board a DAS of 75 ms repeats at 80 ms and not at 70", function()
  t.write("home/settings.txt", "das = 75 ms\narr = 0")
  local ui = Driver.open("settings"):click("Try it")
  local trial = ui.app:top().trial
  local start = left_edge(trial.game.view)
  ui:down("left", 1):up("left", 71):frame(90000000)
  t.equal(left_edge(trial.game.view), start - 1)
  ui:down("left", 1):up("left", 81):frame(90000000)
  t.equal(left_edge(trial.game.view), 0)
  ui:keys("escape")
  t.equal({ trial.active, ui.app:top().name }, { false, "settings" })
end)

t.test("a key is added and removed, and a conflict is shown", function()
  local ui = Driver.open("settings"):click("Keyboard"):click("Move left"):keys("x")
  t.contains(ui:text(), "X is set for both “Move left” and “Turn clockwise”")
  ui:keys("enter space")
  t.contains(ui:text(), "Space no longer does “Hard drop”")
  t.contains(saved(ui), "keys.left = left, x, space\n")
  t.contains(saved(ui:keys("enter x enter escape left")), "keys.left = left\n")
  t.equal(ui:find("is set for both"), nil)
  t.equal(ui.app:top().name, "settings")
end)

t.test("a mod's action is rebound from the pause menu, and works at once", function()
  local mode = t.write(
    "zap.lua",
    [[return { kind = "mode", handling = { fixed = true },
      actions = { zap = { title = "Zap them", keys = { "v" } } },
      on_press = function(game) game.score = game.score + 7 end }]]
  )
  local ui, play = Driver.play({ mode = mode })
  t.contains(ui:keys("escape"):click("Settings"):text(), "This mode has its own handling")
  ui:keys("tab page_down page_down"):click("Zap them"):keys("b escape escape"):wait(1.6):keys("b")
  t.contains(saved(ui), "keys.custom.zap = v, b\n")
  t.equal(play.view.score, 7)
end)

t.test("the defaults come back only when asked for twice", function()
  t.write("home/settings.txt", "music_volume = 5%\nvsync = off\n")
  local ui = Driver.open("settings"):click("Sound"):click("Restore the defaults")
  t.contains(saved(ui), "music_volume")
  t.equal(saved(ui:click("Restore the defaults")), "vsync = off\n")
end)

t.test("the theme and a mod's screen are chosen on the Display page", function()
  t.write(
    "home/mods/clock.lua",
    'return { kind = "screen", title = "Wall clock", on_draw = function() end }'
  )
  local ui = Driver.open("settings"):click("Display"):keys("down down right")
  assert(saved(ui):find("\ntheme = %a"))
  ui:keys("page_down page_down page_down"):click("Wall clock")
  t.contains(saved(ui), "screens = clock")
  t.contains(ui:keys("escape"):text(), "Wall clock")
end)

for language, name in pairs(strings.names) do
  t.test("every page fits the smallest window in " .. language, function()
    if not draw.load_font("sans-serif"):covers(name) then t.skip("there is no font for it") end
    t.write("home/settings.txt", "keys.hard = x\nlanguage = " .. language)
    local ui = Driver.open("settings"):resize(640, 480):keys("down")
    for _ = 1, 6 do
      ui:keys(("down "):rep(#ui.app:top().list.rows)):keys("tab")
    end
    t.equal(ui.overflows, {})
  end)
end
