--- Gamepads through GLFW itself, with evdev.c standing in for the device.
local Window = require("support.window")
local files = require("luamino.files")
local system = require("luamino.system")
local t = require("support.test")

local KEY, ABS = 1, 3
local CONTROLS = {
  a = { KEY, 0x130 },
  b = { KEY, 0x131 },
  start = { KEY, 0x13b },
  x = { ABS, 0 },
  y = { ABS, 1 },
  z = { ABS, 2 },
  hat_x = { ABS, 0x10 },
  hat_y = { ABS, 0x11 },
}

local function open(arguments, variables)
  assert(files.make_folder(t.folder .. "/input"))
  local stand_in = system.executable:gsub("run%-lua$", "platform/window/libevdev.so")
  local environment = "%s LUAMINO_TEST_INPUT=input ASAN_OPTIONS=verify_asan_link_order=0 %s"
  local window = Window.open(arguments, {
    width = 640,
    height = 480,
    environment = environment:format(t.preload(stand_in), variables or ""),
  })
  window:ask([[(function()
    local dispatch = app.dispatch
    app.pad_events = 0
    function app:dispatch(event)
      if event.type == "joystick" then self.pad_events = self.pad_events + 1 end
      dispatch(self, event)
    end
  end)()]])
  return window
end

local function plug(window)
  local seen = window:ask("app.pad_events")
  t.equal(t.shell("mkfifo input/event0").status, 0)
  window:await("app.features.named.gamepad.names[1]")
  -- Each of its six axes first says where it rests.
  window:await("app.pad_events >= " .. seen + 6)
end

--- Sends one report, such as "hat_x=-1 a=1", and waits until it is seen: GLFW keeps no history.
local function report(window, changes)
  local bytes, seen = "", window:ask("app.pad_events")
  for name, value in changes:gmatch("([%l_]+)=(%S+)") do
    bytes = bytes .. ("=llI2I2i4"):pack(0, 0, CONTROLS[name][1], CONTROLS[name][2], tonumber(value))
  end
  local device <close> = assert(io.open(t.folder .. "/input/event0", "r+b"))
  device:write(bytes, ("=llI2I2i4"):pack(0, 0, 0, 0, 0)):flush()
  window:await("app.pad_events > " .. seen)
end

t.test("a gamepad works the menu and plays, and can be unplugged and plugged in again", function()
  local window = open({})
  plug(window)
  report(window, "a=1")
  window:await("play ~= nil")
  report(window, "a=0 hat_x=-1")
  window:await("play.time > 0")
  local at_wall = "(function() for _, c in ipairs(play.view.piece.cells) do "
    .. "if c[1] == %d then return true end end end)()"
  window:await(at_wall:format(0))
  os.remove(t.folder .. "/input/event0")
  window:await("play.state == 'paused' and not next(app.held.buttons)")
  plug(window)
  report(window, "start=1")
  window:await("play.state == 'running'")
  report(window, "start=0 x=32767")
  window:await(at_wall:format(9))
  report(window, "x=0")
  report(window, "hat_y=-1")
  window:await("play.view.pieces == 1 and play.view.score > 20")
end)

t.test("a drifting stick and a brushed diagonal do nothing", function()
  local window = open({ "play", "zen" })
  plug(window)
  window:await("play.time > 0")
  report(window, "x=9000 y=-12000")
  t.equal(window:ask("#play.session.inputs"), 0)
  for _, changes in ipairs({
    "x=-23000 y=-23000",
    "x=0 y=0",
    "hat_x=1",
    "hat_y=-1",
    "hat_x=0",
    "hat_y=0",
    "hat_x=-1 hat_y=-1",
    "hat_x=0 hat_y=0",
    "b=1",
  }) do
    report(window, changes)
  end
  window:await("play.view.piece.state == 1")
  t.equal(window:ask("play.view.pieces"), 0)
  report(window, "y=-32767")
  window:await("play.view.pieces == 1 and play.view.score > 20")
end)

t.test("a pad that GLFW maps without triggers holds nothing down", function()
  local window = open({}, "LUAMINO_TEST_MODEL=0583:2060:0110")
  plug(window)
  t.contains(window:ask("app.features.named.gamepad.names[1]"), "Buffalo")
  report(window, "x=32767")
  report(window, "x=0")
  window:await("app.device == 'buttons'")
  t.equal(window:ask("app.held.buttons"), {})
end)

t.test("an unknown joystick is bound by pressing its controls, and then plays", function()
  local window = open({}, "LUAMINO_TEST_MODEL=1234:5678:0001")
  plug(window)
  t.equal(window:ask("app.features.named.gamepad.names[1]"), "Stand-in pad")
  window:ask("app:push('settings') and app:top():turn_to(3)")
  for _, row in ipairs({ { "hard", "z=255", "z=0" }, { "cw", "start=1", "start=0" } }) do
    window:ask(([[(function()
      for index, row in ipairs(app:top().list.rows) do
        if row.action == %q then app:top().list.index, row.waits_until = index, math.huge end
      end
    end)()]]):format(row[1]))
    report(window, row[2])
    report(window, row[3])
  end
  window:ask("app:push('play', { mode = 'zen' }) and nil")
  t.contains(t.read(t.home .. "/settings.txt"), "left_stick_up, axis_2_plus\n", "b, button_7\n")
  window:await("play.time > 0")
  report(window, "start=1")
  window:await("play.view.piece.state == 1")
  report(window, "z=255")
  window:await("play.view.pieces == 1")
end)

t.test("SDL_GAMECONTROLLERCONFIG wins over gamecontrollerdb.txt and over GLFW", function()
  local line = "030000005e0400008e02000014010000,%s,a:b%d,platform:Linux,"
  t.write("home/gamecontrollerdb.txt", line:format("File", 2))
  local window = open({}, "SDL_GAMECONTROLLERCONFIG=" .. line:format("Variable", 1))
  plug(window)
  t.equal(window:ask("app.features.named.gamepad.names[1]"), "Variable")
  report(window, "a=1 b=1")
  window:await("app.held.buttons.a and app.held.buttons.button_0")
  t.equal(window:ask("app.held.buttons"), { a = true, button_0 = true })
end)
