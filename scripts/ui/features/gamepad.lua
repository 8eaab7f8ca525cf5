--- Turns the window's raw gamepad events into `pad_button` events, which work games and menus.
local Gamepad = require("ui.input.gamepad")
local Joystick = require("ui.input.joystick")
local mappings = require("host.settings.gamepad_mappings")
local strings = require("ui.text.strings")

---@class luamino.GamepadFeature
---@field names table<integer, string> of the gamepads that are plugged in
---@field private app luamino.App
---@field private pads table<integer, luamino.Gamepad>
---@field private joysticks table<integer, luamino.Joystick> the pads that GLFW does not map for us
---@field private focused boolean
---@field private repeating { pad: integer, button: string, due: integer }? a held direction
local Gamepads = {}
Gamepads.__index = Gamepads

local MAX_PROBLEMS = 2
local MILLISECOND = 1000000
local REPEAT_DELAY, REPEAT_INTERVAL = 400 * MILLISECOND, 50 * MILLISECOND

---@param app luamino.App
---@return luamino.GamepadFeature
function Gamepads.new(app)
  return setmetatable(
    { app = app, names = {}, pads = {}, joysticks = {}, focused = true },
    Gamepads
  )
end

---@private
---@param pad integer
---@param button string
---@param down boolean
---@param at integer
---@param repeated boolean?
function Gamepads:send(pad, button, down, at, repeated)
  local held = self.repeating
  if down and (button:find("^dpad_") or button:find("_stick_")) then
    local due = at + (repeated and REPEAT_INTERVAL or REPEAT_DELAY)
    self.repeating = { pad = pad, button = button, due = due }
  elseif down or (held and held.pad == pad and held.button == button) then
    self.repeating = nil
  end
  self.app:dispatch({
    type = "pad_button",
    pad = pad,
    button = button,
    down = down,
    at = at,
    repeated = repeated,
  })
end

--- The player's mapping of a pad wins over GLFW's.
---@private
---@param event luamino.InputEvent
function Gamepads:plug(event)
  local app, mapping, problems = self.app, mappings.find(event.guid, event.mapped)
  for i = 1, math.min(#problems, MAX_PROBLEMS) do
    app:warn_once(problems[i])
  end
  self.names[event.pad] = mapping and mapping.name or event.name or "?"
  if mapping or not event.mapped then
    self.joysticks[event.pad] = Joystick.new(mapping and mapping.wires or {})
  end
  app:toast(strings.get((mapping or event.mapped) and "settings.plugged" or "settings.unmapped"))
end

--- Unlike a keyboard, a gamepad reports to every window, so presses count only with the focus.
---@param event luamino.InputEvent
---@return boolean?
function Gamepads:event(event)
  local pad = event.pad
  local function emit(button, down)
    if self.focused or not down then self:send(pad, button, down, event.at) end
  end
  local function move(control, value)
    self.pads[pad] = self.pads[pad] or Gamepad.new()
    self.pads[pad]:move(control, value, self.app.settings:get("dead_zone"), event.at, emit)
  end
  if event.type == "focus" then
    self.focused, self.repeating = event.focused, nil
  elseif event.type == "pad_link" then
    if self.pads[pad] then self.pads[pad]:release_all(emit) end
    self.pads[pad], self.names[pad], self.joysticks[pad] = nil, nil, nil
    if event.connected then return self:plug(event) end
    self.app:toast(strings.get("settings.unplugged"))
  elseif event.type == "pad" then
    if not self.joysticks[pad] then move(event.control, event.value) end
    return true
  elseif event.type == "joystick" then
    if self.joysticks[pad] then self.joysticks[pad]:move(event, move) end
    return true
  end
end

function Gamepads:update()
  local app, held = self.app, self.repeating
  if held and app.now >= held.due then self:send(held.pad, held.button, true, app.now, true) end
  if self.repeating then app:animate((self.repeating.due - app.now) / 1e9) end
end

--- First, so that other features see buttons and not raw events.
return { new = Gamepads.new, order = 0 }
