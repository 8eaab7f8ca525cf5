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
  keys = require("engine.key_names"),
  buttons = words([[
    a b x y left_bumper right_bumper back start guide left_thumb right_thumb
    dpad_up dpad_right dpad_down dpad_left left_trigger right_trigger
    left_stick_up left_stick_right left_stick_down left_stick_left
    right_stick_up right_stick_right right_stick_down right_stick_left
  ]]),
}

--- The actions that every mode may have.
keys.game_actions = require("engine.actions")

--- The actions that the interface serves. They are never sent to a game.
keys.interface_actions = words("pause restart fullscreen screenshot")

return keys
