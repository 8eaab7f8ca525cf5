local Driver = require("support.ui")
local Gamepad = require("ui.input.gamepad")
local t = require("support.test")

--- Plays changes such as "left_x=-1", 10 ms apart, and spells the presses and releases.
local function buttons(changes, dead_zone)
  local pad, seen, at = Gamepad.new(), {}, 0
  for control, value in changes:gmatch("([%l_]+)=(%S+)") do
    at = at + 10000000
    pad:move(control, tonumber(value), dead_zone or 0.5, at, function(button, down)
      table.insert(seen, (down and "+" or "-") .. button:gsub("left_stick_", ""))
    end)
  end
  return table.concat(seen, " ")
end

t.test("a stick counts beyond the dead zone, and does not chatter at its edge", function()
  t.equal(buttons("left_x=0.3 left_x=0.49"), "")
  t.equal(buttons("left_x=0.3", 0.2), "+right")
  t.equal(buttons("left_x=0.51 left_x=0.48 left_x=0.52 left_x=0.3"), "+right -right")
  t.equal(buttons("left_trigger=0.2 left_trigger=1 left_trigger=0"), "+left_trigger -left_trigger")
end)

t.test("only a straight up is up", function()
  t.equal(buttons("left_x=0.2 left_y=-1 left_y=0"), "+up -up")
  t.equal(buttons("left_x=-0.7 left_y=-0.7 left_x=0 left_y=-1 left_y=0"), "+left -left")
  t.equal(buttons("left_y=1 left_y=0 left_y=-0.6"), "+down -down")
  t.equal(buttons("dpad_left=1 dpad_up=1 dpad_left=0 dpad_up=0"), "+dpad_left -dpad_left")
  t.equal(buttons("left_x=0.7 left_y=0.7"), "+right +down")
end)

local function move(ui, control, value)
  return ui:send({ type = "pad", pad = 1, control = control, value = value }):frame()
end

local function tap(ui, names)
  for button in names:gmatch("%S+") do
    move(move(ui, button, 1), button, 0)
  end
  return ui
end

t.test("a held direction repeats in a menu, and not without the focus", function()
  local ui = Driver.open("settings")
  local list = ui.app:top().list
  move(ui, "dpad_down", 1):wait(0.3)
  t.equal(list.index, 1)
  ui:wait(0.3)
  assert(list.index >= 3)
  local index = move(ui, "dpad_down", 0).app:top().list.index
  ui:wait(0.6):send({ type = "focus", focused = false })
  move(ui, "dpad_up", 1)
  t.equal(list.index, index)
end)

t.test("a gamepad alone rebinds a button and leaves the settings", function()
  local ui = Driver.open("settings")
  tap(ui, "right_bumper right_bumper dpad_down dpad_down dpad_down a x b")
  t.equal(ui.app:top().name, "menu")
  t.contains(t.read(t.home .. "/settings.txt"), "buttons.left = dpad_left, left_stick_left, x\n")
end)

t.test("no screen names a key while the gamepad is in use", function()
  local ui = Driver.open()
  local function keys_named()
    for _, key in ipairs({ "Enter", "Esc", "Tab", "Space", "Ctrl", "Shift", "PgUp", "F3" }) do
      if ui:text():find("%f[%w]" .. key .. "%f[%W]") then return key end
    end
  end
  for _, name in ipairs({ "menu", "versus", "custom", "editor", "history", "lab", "settings" }) do
    ui.app:push(name)
    assert(ui:keys("down") and keys_named(), name)
    t.equal(tap(ui, "dpad_up") and keys_named(), nil, name)
  end
  ui.app:push("play", { mode = "zen" })
  t.contains(ui:frame():text(), "A B Turn", "LB Hold", "Start Pause")
  t.equal(tap(ui, "start") and keys_named(), nil)
  t.contains(ui:keys("escape"):text(), "Z X Turn", "Esc Pause")
end)

t.test("a gamepad alone finds a game in the history, watches it and takes it over", function()
  local ui = Driver.play({ mode = "zen" })
  tap(ui:wait(0.5), "dpad_up"):wait(0.5)
  tap(tap(ui, "dpad_up"):wait(0.5), "start")
  ui:click("Back to menu")
  local screens = tap(ui, "left_bumper").app:top().screens
  for _ in ipairs(screens.rows) do
    if screens:focused().label ~= "History" then tap(ui, "dpad_down") end
  end
  tap(ui, "a y")
  t.equal(ui.app:top().name, "history")
  t.contains(ui:text(), "Saved")
  local replay = tap(ui, "a a a").app:top()
  t.equal({ replay.name, replay.view.pieces }, { "replay", 0 })
  t.equal(tap(ui, "right_trigger").app:top().view.pieces, 1)
  local time = replay.time
  assert(tap(ui, "right_bumper").app:top().time > time)
  local play = tap(ui, "x a dpad_up").app:top()
  t.equal({ play.name, play.view.pieces }, { "play", 2 })
end)

t.test("a gamepad alone draws a position and plays it", function()
  local ui = Driver.open("editor")
  local editor = ui.app:top()
  tap(ui, "right_bumper right_trigger a dpad_right a dpad_right a x b")
  tap(ui, "dpad_down dpad_down a dpad_right")
  local situation = editor.draft:situation(editor.info)
  t.equal({ situation.board, situation.queue }, { { "II........" }, { "J" } })
  t.equal(tap(ui, "dpad_up dpad_up a").app:top().request.board, situation.board)
end)

t.test("a button that is bound to fullscreen switches it", function()
  t.write("home/settings.txt", "buttons.fullscreen = guide")
  t.equal(tap(Driver.open(), "guide").app.settings:get("fullscreen"), true)
end)
