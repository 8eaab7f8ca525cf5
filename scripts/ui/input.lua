--- Adds to an event what it means, and keeps track of what is held.
---
--- | field | on | value |
--- |---|---|---|
--- | `nav` | a press | what it does in a menu |
--- | `shortcut` | a press | "ctrl+shift+z", "f3", "p", by the layout's letters; or "pad+x" |
--- | `x`, `y` | scroll | where the pointer is |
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

--- A layout without Latin letters has its shortcuts at their US places.
---@param event luamino.InputEvent
---@return string
local function shortcut_of(event)
  local label = not event.key:find("^kp_") and (event.label or ""):lower():match("^[!-~]$")
  local modifiers = (event.ctrl and "ctrl+" or "") .. (event.alt and "alt+" or "")
  return modifiers .. (event.shift and "shift+" or "") .. (label or event.key)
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
    event.shortcut, app.device = shortcut_of(event), "keys"
  elseif event.type == "pad_button" then
    app.held.buttons[event.button] = event.down or nil
    if not event.down then return end
    event.nav, event.shortcut = PAD_NAVIGATION[event.button], "pad+" .. event.button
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
