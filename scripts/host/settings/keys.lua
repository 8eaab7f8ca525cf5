--- The names of keys and gamepad buttons. A key is named for its place on a US keyboard.
local keys = {}

---@alias luamino.Device "keys"|"buttons"

---@param text string
---@return string[]
local function words(text)
  local list = {}
  for word in text:gmatch("%S+") do
    list[#list + 1] = word
  end
  return list
end

--- The character that each of these keys types on a US keyboard.
---@type table<string, string>
keys.characters = {
  space = " ",
  apostrophe = "'",
  comma = ",",
  minus = "-",
  period = ".",
  slash = "/",
  semicolon = ";",
  equal = "=",
  left_bracket = "[",
  backslash = "\\",
  right_bracket = "]",
  grave_accent = "`",
}

---@type table<luamino.Device, string[]>
keys.names = {
  keys = require("engine.util.key_names"),
  buttons = words([[
    a b x y left_bumper right_bumper back start guide left_thumb right_thumb
    dpad_up dpad_right dpad_down dpad_left left_trigger right_trigger
    left_stick_up left_stick_right left_stick_down left_stick_left
    right_stick_up right_stick_right right_stick_down right_stick_left
  ]]),
}

--- What may follow the number of each kind of control that has one.
local NUMBERED = {
  keys = { key = { [""] = true } },
  buttons = {
    button = { [""] = true },
    axis = { _minus = true, _plus = true },
    hat = { _up = true, _right = true, _down = true, _left = true },
  },
}

--- The actions that every mode may have.
keys.game_actions = require("engine.util.actions")

--- The actions that the interface serves. They are never sent to a game.
keys.interface_actions = words("pause restart fullscreen screenshot")

--- What the screen of a game offers beside playing it. Each may be bound to a key with Ctrl, Alt or
--- Shift. As an action, each is called "shortcut.NAME", which leaves NAME free for a mod's own.
keys.shortcuts = words([[
  undo redo rewind advance rewind_far advance_far edit copy copy_game paste
  solver hints debug step step_ten run
]])

--- A key with modifiers, which are always in the order of "ctrl+alt+shift+z".
---@param held { ctrl: boolean?, alt: boolean?, shift: boolean? }|luamino.InputEvent
---@param key string
---@return string
function keys.chord(held, key)
  local modifiers = (held.ctrl and "ctrl+" or "") .. (held.alt and "alt+" or "")
  return modifiers .. (held.shift and "shift+" or "") .. key
end

--- Whether this is the name of something that has only a number, such as "button_7".
---@param device luamino.Device
---@param name string
---@return boolean
function keys.is_numbered(device, name)
  local kind, number, side = name:match("^(%l+)_(%d%d?%d?)(.*)")
  local sides = kind and NUMBERED[device][kind]
  return sides ~= nil and sides[side] ~= nil and not number:find("^0.")
end

return keys
