--- Adds to an event what it means, and keeps track of what is held.
---
--- | field | on | value |
--- |---|---|---|
--- | `nav` | a key press | what it does in a menu: see NAVIGATION |
--- | `shortcut` | a key press | "ctrl+shift+z", "f3", "p": by the layout's letters |
--- | `x`, `y` | scroll | where the pointer is |
local input = {}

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
    if not (event.repeated and ONCE_A_PRESS[nav]) then event.nav = nav end
    event.shortcut = shortcut_of(event)
  elseif event.type == "pad_button" then
    app.held.buttons[event.button] = event.down or nil
  elseif event.type == "pointer" or event.type == "button" then
    app.pointer = { x = event.x, y = event.y }
  elseif event.type == "scroll" then
    event.x, event.y = app.pointer.x, app.pointer.y
  elseif event.type == "focus" and not event.focused then
    app.held = { keys = {}, buttons = {} }
  end
end

return input
