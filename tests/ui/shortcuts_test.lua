local Driver = require("support.ui")
local Settings = require("host.settings")
local keymap = require("host.settings.keymap")
local t = require("support.test")

local function play_with(settings)
  t.write("home/settings.txt", settings)
  local ui, play = Driver.play({ mode = "zen" })
  t.equal(ui.app.settings.problems, {})
  return ui:keys("space"):wait(0.2):keys("space"):wait(0.2), play
end

t.test("undo and redo go by the keys that they are bound to, and are shown by them", function()
  local ui, play = play_with("keys.undo = backspace\nkeys.redo = Shift + Alt + U")
  t.equal(ui:keys("ctrl+z") and play.view.pieces, 2)
  t.equal(ui:keys("backspace shift+backspace") and play.view.pieces, 0)
  t.contains(ui:text(), "Backspace Undo", "Alt Shift U Redo", "Ctrl ← → Move")
  t.equal(ui:keys("alt+shift+u") and play.view.pieces, 1)
end)

t.test("a gamepad's button undoes", function()
  local ui, play = play_with("buttons.undo = left_trigger")
  ui:send({ type = "pad", pad = 1, control = "left_trigger", value = 1 }):frame()
  t.equal(play.view.pieces, 1)
  t.contains(ui:text(), "LT Undo")
end)

t.test("the tools of a game follow their bindings", function()
  local ui, play =
    play_with("keys.debug = 1\nkeys.step = 2\nkeys.run = 3\nkeys.hints = 4\nkeys.edit = 5")
  local named = play.features.named
  ui:keys("f3 f8 ctrl+e")
  t.equal({ named.debug.is_shown, named.hints.style, ui.app:top().name }, { false, "off", "play" })
  t.equal(ui:keys("1 2") and named.debug.is_stepping, true)
  t.contains(ui:text(), "2 Step", "3 Run")
  t.equal(ui:keys("3 4") and { play.state, named.hints.style }, { "running", "safe" })
  t.equal(ui:keys("5").app:top().name, "editor")
end)

t.test("a chord whose Ctrl plays the game is a shortcut only while it is paused", function()
  local ui, play = play_with("keys.hold = left_control")
  t.equal(ui:keys("ctrl+z") and { play.view.pieces, play.view.piece.state }, { 2, 3 })
  t.equal(ui:keys("escape ctrl+z") and play.view.pieces, 1)
end)

t.test("the settings screen takes a chord for a shortcut", function()
  local ui = Driver.open("settings"):keys("tab down")
  for _ = 1, 40 do
    if ui.app:top().list:focused().action ~= "shortcut.undo" then ui:keys("down") end
  end
  ui:keys("left enter"):down("left_control"):frame():keys("ctrl+u"):up("left_control"):frame()
  ui:keys("enter right_shift escape")
  t.contains(t.read(t.home .. "/settings.txt"), "keys.undo = ctrl+u, right_shift\n")
end)

t.test("a mod's action may have a shortcut's name, and keeps its own setting", function()
  local settings = Settings.load(t.write("settings.txt", "keys.custom.undo = q\nkeys.undo = w"))
  local map = keymap.new({ { name = "undo", keys = { "u" } } }, settings)
  t.equal({ map.action.q, map.action.w, map.shortcut.w }, { "undo", nil, "undo" })
end)

t.test("only a shortcut takes a chord, and a bad one is named", function()
  local path = t.write("settings.txt", "keys.hold = ctrl+c\nkeys.undo = meta+z\nkeys.redo = ctrl+")
  local problems = Settings.load(path).problems
  t.contains(problems[1], ":1:", "no key 'ctrl+c'")
  t.contains(problems[2], ":2:", "ctrl, alt or shift")
  t.contains(problems[3], ":3:", "no key")
end)
