--- Numbers, times and key names as the player reads them.
local keys = require("host.settings.keys")
local strings = require("ui.text.strings")
local unicode = require("luamino.unicode")
local window = require("luamino.window")

local format = {}

--- With thousands set apart, and two decimals unless it is whole.
---@param value number
---@return string
function format.number(value)
  local whole = math.tointeger(value)
  if not whole then return (math.abs(value) < 1e15 and "%.2f" or "%.3g"):format(value) end
  local grouped, count = tostring(whole), 1
  while count > 0 do
    grouped, count = grouped:gsub("^(-?%d+)(%d%d%d)", "%1,%2")
  end
  return grouped
end

format.time = require("host.base.format_time")

--- A field's title and value.
---@param field luamino.ViewField
---@param info luamino.Info
---@return string title
---@return string value
function format.field(field, info)
  local title = field.title and strings.translate(field.title, info.translations)
    or strings.find("game." .. field.name)
  local value = field.value
  if type(value) == "string" then
    value = strings.translate(value, info.translations)
  elseif field.format == "time" then
    value = format.time(value / info.rate)
  else
    value = format.number(value)
  end
  return title or field.name, value
end

local ARROWS = { left = "←", right = "→", up = "↑", down = "↓" }
local SHORT = { escape = "Esc", control = "Ctrl", kp = "Num" }

---@type table<string, string>
local labels = {}

--- A key's name in the player's layout.
---@param key string by US position
---@return string
function format.key(key)
  if labels[key] then return labels[key] end
  local label = not key:find("^kp_") and window.key_label(key)
  labels[key] = ARROWS[key]
    or label and unicode.upper(label)
    or key:gsub("^left_", ""):gsub("_", " "):gsub("%w+", SHORT):gsub("%f[%a]%l", string.upper)
  return labels[key]
end

local BUTTONS = {
  left_bumper = "LB",
  right_bumper = "RB",
  left_trigger = "LT",
  right_trigger = "RT",
  left_thumb = "L3",
  right_thumb = "R3",
}
local DIRECTION_PADS = { dpad = "", left_stick = "LS ", right_stick = "RS " }

local SIDES = { _minus = "−", _plus = "+" }

--- Its letter is the layout's already.
---@param modifiers string
---@param key string
---@return string
local function format_chord(modifiers, key)
  local label = key:match("^%l$") or key ~= "space" and keys.characters[key]
  return modifiers:gsub("%f[%a]%l", string.upper):gsub("%+", " ")
    .. (label and label:upper() or format.key(key))
end

--- The name of a key, of a chord such as "ctrl+z", or of a gamepad's button.
---@param device luamino.Device
---@param name string
---@return string
function format.input(device, name)
  if name:find("+", 1, true) then return format_chord(name:match("(.*%+)(.*)")) end
  if device == "keys" then return format.key(name) end
  local kind, number, side = name:match("^(%l+)_(%d+)(.*)")
  if kind then
    return kind:sub(1, 1):upper() .. number .. (SIDES[side] or ARROWS[side:sub(2)] or "")
  end
  local pad, direction = name:match("^(.*)_(%l+)$")
  return BUTTONS[name]
    or DIRECTION_PADS[pad] and DIRECTION_PADS[pad] .. ARROWS[direction]
    or (name:gsub("^%l", string.upper))
end

--- For when the layout may have changed.
function format.forget_keys()
  labels = {}
end

--- The one of an action's keys or buttons that a hint names.
---@param device luamino.Device
---@param names string[] all that are bound to it
---@return string?
function format.hinted(device, names)
  local name = names[2] == "space" and "space" or names[1]
  return name and format.input(device, name)
end

return format
