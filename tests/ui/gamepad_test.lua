local Driver = require("support.ui")
local Gamepad = require("ui.gamepad")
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
  for button in ("right_bumper right_bumper dpad_down dpad_down dpad_down a x b"):gmatch("%S+") do
    move(move(ui, button, 1), button, 0)
  end
  t.equal(ui.app:top().name, "menu")
  t.contains(t.read(t.home .. "/settings.txt"), "buttons.left = dpad_left, left_stick_left, x\n")
end)
