--- Adds to an event what it means, and keeps track of what is held.
---
--- | field | on | value |
--- |---|---|---|
--- | `nav` | a press | what it does in a menu |
--- | `shortcut` | a press | "ctrl+shift+z", "f3", "p", by the layout's letters; or "pad+x" |
--- | `chord` | a key pressed with Ctrl, Alt or Shift | that, as a setting names it |
--- | `x`, `y` | scroll | where the pointer is |
local keys = require("host.settings.keys")

local input = {
  --- Which way each `nav` goes among a screen's columns or pages.
  TABS = { next = 1, previous = -1 },
  --- And across a board.
  STEPS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, 1 }, down = { 0, -1 } },
}

local NAVIGATION = {
  up = "up",
  down = "down",
  left = "left",
  right = "right",
  page_up = "page_up",
  page_down = "page_down",
  enter = "accept",
  kp_enter = "accept",
  space = "accept",
  escape = "back",
  tab = "next",
}
local PAD_NAVIGATION = {
  a = "accept",
  b = "back",
  left_bumper = "previous",
  right_bumper = "next",
  left_trigger = "page_up",
  right_trigger = "page_down",
}
for _, direction in ipairs({ "up", "down", "left", "right" }) do
  PAD_NAVIGATION["dpad_" .. direction], PAD_NAVIGATION["left_stick_" .. direction] =
    direction, direction
end
local ONCE_A_PRESS = { accept = true, back = true }

--- A joystick's numbered controls work menus like the gamepad's buttons for the same actions.
local ACTION_NAVIGATION = {
  { "left", "left" },
  { "right", "right" },
  { "soft", "down" },
  { "hard", "up" },
  { "ccw", "accept" },
  { "cw", "back" },
}

local CHARACTER_KEYS = {}
for key, character in pairs(keys.characters) do
  CHARACTER_KEYS[character] = key
end

--- A layout without Latin letters has its shortcuts at their US places.
---@param event luamino.InputEvent
local function name_shortcut(event)
  local label = not event.key:find("^kp_") and (event.label or ""):lower():match("^[!-~]$")
  event.shortcut = keys.chord(event, label or event.key)
  if not (event.ctrl or event.alt or event.shift) then return end
  event.chord = keys.chord(event, label and label:match("%l") or CHARACTER_KEYS[label] or event.key)
end

---@param app luamino.App
---@param button string
---@return string?
local function pad_navigation(app, button)
  if not keys.is_numbered("buttons", button) then return PAD_NAVIGATION[button] end
  for _, pair in ipairs(ACTION_NAVIGATION) do
    for _, bound in ipairs(app.settings:get("buttons." .. pair[1]) or {}) do
      if bound == button then return pair[2] end
    end
  end
end

---@param app luamino.App
---@param event luamino.InputEvent
function input.interpret(app, event)
  if event.type == "key" then
    app.held.keys[event.key] = event.down or nil
    if not event.down then return end
    local nav = not (event.ctrl or event.alt) and NAVIGATION[event.key] or nil
    if nav == "next" and event.shift then nav = "previous" end
    if not (event.repeated and ONCE_A_PRESS[nav]) then event.nav = nav end
    name_shortcut(event)
    app.device = "keys"
  elseif event.type == "pad_button" then
    app.held.buttons[event.button] = event.down or nil
    if not event.down then return end
    event.nav, event.shortcut = pad_navigation(app, event.button), "pad+" .. event.button
    app.device = "buttons"
  elseif event.type == "pad_link" and not event.connected then
    app.device = "keys"
  elseif event.type == "pointer" or event.type == "button" then
    app.pointer = { x = event.x, y = event.y }
    if event.down then app.device = "keys" end
  elseif event.type == "scroll" then
    event.x, event.y = app.pointer.x, app.pointer.y
  elseif event.type == "focus" and not event.focused then
    app.held = { keys = {}, buttons = {} }
  end
end

return input
