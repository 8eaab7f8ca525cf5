local Driver = require("support.ui")
local Joystick = require("ui.input.joystick")
local mappings = require("host.settings.gamepad_mappings")
local t = require("support.test")

local GUID = "03000000341200007856000001000000"

local function find(contents, exactly)
  t.write("home/gamecontrollerdb.txt", contents)
  return mappings.find(GUID, exactly)
end

--- Plays changes such as "axis_0=1" through a mapping's fields, and spells what they report.
local function reports(fields, changes)
  local joystick, seen = Joystick.new(assert(find(GUID .. ",Pad," .. fields)).wires), {}
  for kind, index, value in changes:gmatch("(%l+)_(%d+)=(%S+)") do
    local event = { kind = kind, index = tonumber(index), value = tonumber(value) + 0.0 }
    joystick:move(event, function(control, amount)
      table.insert(seen, ("%s=%g"):format(control, amount))
    end)
  end
  return table.concat(seen, " ")
end

t.test("each kind of field in a mapping works its control", function()
  t.equal(
    reports("a:b2,lefttrigger:b3", "button_2=1 button_3=1 button_2=0"),
    "a=1 left_trigger=1 a=0"
  )
  t.equal(
    reports("leftx:a0,lefty:a1~", "axis_0=0 axis_1=0 axis_0=-1 axis_1=0.5"),
    "left_x=-1 left_y=-0.5"
  )
  t.equal(
    reports("righttrigger:a2", "axis_2=-1 axis_2=1 axis_2=-1"),
    "right_trigger=1 right_trigger=0"
  )
  t.equal(
    reports("dpup:-a1,dpdown:+a1", "axis_1=0 axis_1=-1 axis_1=1"),
    "dpad_up=1 dpad_down=1 dpad_up=0"
  )
  t.equal(reports("dpleft:h0.8,dpup:h0.1", "hat_0=9"), "dpad_left=1 dpad_up=1")
  t.equal(
    reports("+rightx:b1,-rightx:b0", "button_0=1 button_1=1 button_0=0"),
    "right_x=-1 right_x=0 right_x=1"
  )
end)

t.test("what no mapping names keeps its number, and a trigger at rest is not pressed", function()
  t.equal(
    reports("a:b0,paddle1:b9", "button_9=1 hat_0=4 hat_1=2"),
    "button_9=1 dpad_down=1 hat_1_right=1"
  )
  t.equal(reports("", "axis_0=0 axis_0=-1 axis_0=0"), "axis_0_minus=1 axis_0_minus=0")
  t.equal(reports("", "axis_2=-1 axis_2=-0.9 axis_2=-0.5 axis_2=1"), "axis_2_plus=1")
end)

t.test("the file reads the same however it was saved", function()
  local line = GUID .. ",Pad,a:b1,dpup:h0.1,platform:Linux,"
  local clean = assert(find(line))
  t.equal(#clean.wires, 2)
  for _, saved in ipairs({
    "\xef\xbb\xbf" .. line .. "\r\n",
    "\xff\xfe" .. (line .. "\r\n"):gsub(".", "%0\0"),
    "# Mine\r\rxinput,XInput,a:b0,\r  " .. line:gsub(",", ", ") .. "\t\r",
    line:upper():gsub("PAD", "Pad") .. "\n" .. GUID .. ",Other,a:b0,platform:Windows,",
    GUID .. ",Earlier,a:b0\n" .. line:gsub(",platform.*", ""),
    "0300abcd" .. line:sub(9),
  }) do
    t.equal({ find(saved) }, { clean, {} }, saved)
  end
end)

t.test("a line for another version of the model serves only where there is no better", function()
  local other = GUID:sub(1, 24) .. "09090000,Other,a:b0\n"
  t.equal(find(other).name, "Other")
  t.equal((find(other, true)), nil)
  t.equal(find(GUID .. ",Own,a:b0\n" .. other).name, "Own")
  t.equal((find("03000000341200000000000001000000,Stranger,a:b0")), nil)
end)

t.test("a bad line is named with its number and cause, and the others apply", function()
  local found, problems = find(("%s,Good,a:b0\n<html>\n%s,Bad,a:c1"):format(GUID, GUID))
  t.equal({ found.name, #problems }, { "Good", 2 })
  t.contains(problems[1], "gamecontrollerdb.txt:2: expected a GUID")
  t.contains(problems[2], "gamecontrollerdb.txt:3: a:c1: expected a control")
end)

t.test("a joystick with no mapping works the menus by what it is bound to", function()
  t.write("home/gamecontrollerdb.txt", "")
  t.write("home/settings.txt", "buttons.ccw = Button 4\nbuttons.cw = button_5")
  local ui = Driver.open():send({ type = "pad_link", pad = 1, connected = true, guid = GUID })
  local function tap(index)
    for _, value in ipairs({ 1, 0 }) do
      ui:send({ type = "joystick", pad = 1, kind = "button", index = index, value = value }):frame()
    end
    return ui.app:top().name
  end
  t.equal(tap(0), "menu")
  t.contains(ui:text(), "Bind its buttons")
  ui.app:push("settings")
  t.equal({ tap(5), tap(4) }, { "menu", "play" })
end)
