--- Turns one player's keys and buttons into presses and releases of actions.
--- Several keys can hold one action: each press counts, and the last release lets go.
local keymap = require("host.settings.keymap")

---@class luamino.Controls
---@field maps table<luamino.Device, luamino.Keymap>
---@field private send fun(action: string, down: boolean, at: integer)
---@field private holders table<string, table<string, true>> what holds each action
local Controls = {}
Controls.__index = Controls

local INTERFACE_ACTIONS = {}
for _, action in ipairs(require("host.settings.keys").interface_actions) do
  INTERFACE_ACTIONS[action] = true
end

---@param maps table<luamino.Device, luamino.Keymap>
---@param send fun(action: string, down: boolean, at: integer)
---@return luamino.Controls
function Controls.new(maps, send)
  return setmetatable({ maps = maps, send = send, holders = {} }, Controls)
end

--- Whether an action plays the game, unlike "pause".
---@param action string
---@return boolean
function Controls.is_move(action)
  return not INTERFACE_ACTIONS[action]
end

--- The keymaps of both devices.
---@param actions luamino.ActionInfo[]
---@param settings luamino.Settings
---@return table<luamino.Device, luamino.Keymap>
function Controls.keymaps(actions, settings)
  local buttons = keymap.new(actions, settings, "buttons")
  return { keys = keymap.new(actions, settings), buttons = buttons }
end

--- The action that an event's key or button is bound to, and a name for that key or button.
---@param maps table<luamino.Device, luamino.Keymap>
---@param event luamino.InputEvent
---@return string? action
---@return string source
function Controls.look_up(maps, event)
  local device = event.type == "key" and "keys" or event.type == "pad_button" and "buttons"
  local map, name = maps[device], event.key or event.button
  if not map then return nil, "" end
  return map.action[name], device .. " " .. name
end

---@param event luamino.InputEvent
---@return string? action
---@return string source
function Controls:action_of(event)
  return Controls.look_up(self.maps, event)
end

--- Whether a key press is part of a shortcut: Ctrl or Alt is down, and is not bound to an action.
---@param event luamino.InputEvent
---@return boolean
function Controls:is_shortcut(event)
  local bound = self.maps.keys and self.maps.keys.action or {}
  return event.ctrl and not (bound.left_control or bound.right_control)
    or event.alt and not (bound.left_alt or bound.right_alt)
    or false
end

---@private
---@param action string
---@param source string
---@param at integer
function Controls:press(action, source, at)
  local holders = self.holders[action] or {}
  if holders[source] then return end
  if next(holders) then self.send(action, false, at) end
  self.holders[action], holders[source] = holders, true
  self.send(action, true, at)
end

--- Returns whether the event was one of the game's.
---@param event luamino.InputEvent
---@return boolean
function Controls:event(event)
  local action, source = self:action_of(event)
  if not action or INTERFACE_ACTIONS[action] then return false end
  local holders = self.holders[action]
  if event.down then
    if self:is_shortcut(event) then return false end
    if not event.repeated then self:press(action, source, event.at) end
  elseif holders and holders[source] then
    holders[source] = nil
    if not next(holders) then self.send(action, false, event.at) end
  end
  return true
end

--- Presses those of some actions whose keys or buttons were down before play began.
---@param actions string[]
---@param held table<luamino.Device, table<string, true>>
---@param at integer
function Controls:press_held(actions, held, at)
  for _, action in ipairs(actions) do
    for device, map in pairs(self.maps) do
      for _, name in ipairs(map.keys[action] or {}) do
        if held[device][name] then self:press(action, device .. " " .. name, at) end
      end
    end
  end
end

return Controls
