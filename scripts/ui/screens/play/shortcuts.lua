--- The shortcuts of a game's screen, such as undo: which one a press is, and what to call its key.
local format = require("ui.text.format")

local shortcuts = {}

--- A menu keeps the keys that work it.
local MENU_KEYS = { accept = true, back = true, up = true, down = true, left = true, right = true }

--- The name of the shortcut that an event presses, as in `keys.shortcuts`. While the game runs, a
--- key that plays it is no shortcut, nor is a chord whose Ctrl or Alt plays it.
---@param play luamino.Play
---@param event luamino.InputEvent
---@return string?
function shortcuts.pressed(play, event)
  if not event.down or event.type == "button" then return nil end
  local controls, is_key = play.controls, event.type == "key"
  local bound = controls.maps[is_key and "keys" or "buttons"].shortcut
  local chord, is_running = bound[event.chord], play.state == "running"
  if controls:is_shortcut(event) then return chord end
  if chord and (event.ctrl or event.alt) then return not is_running and chord or nil end
  if (is_running and play or controls):action_of(event) then return nil end
  if play.dialog and play.dialog.name ~= "rewind" and MENU_KEYS[event.nav] then return nil end
  return chord or bound[event.key or event.button]
end

--- What to call the first key or button of a shortcut, if it has one.
---@param play luamino.Play
---@param name string
---@param device luamino.Device? "keys" if nil
---@return string?
function shortcuts.label(play, name, device)
  device = device or "keys"
  local key = play.controls.maps[device].keys["shortcut." .. name][1]
  return key and format.input(device, key)
end

--- A key hint for a shortcut, which is left out for a device that cannot press it.
---@param play luamino.Play
---@param name string
---@param title string
---@param button string? what a gamepad has for it unless a button is bound
---@return luamino.KeyHint
function shortcuts.hint(play, name, title, button)
  button = shortcuts.label(play, name, "buttons") or button
  return { shortcuts.label(play, name), title, button = button }
end

return shortcuts
