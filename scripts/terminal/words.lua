--- Figures, keys and events as the terminal spells them.
local core = require("luamino.core")
local keys = require("host.settings.keys")
local format_time = require("host.base.format_time")

local words = {}

local CLEARS = { "Single", "Double", "Triple", "Quad" }
local ARROWS = { left = "←", right = "→", up = "↑", down = "↓" }

---@param name string
---@return string
function words.capital(name)
  return (name:gsub("_", " "):gsub("^%l", string.upper))
end

---@param value number
---@return string
function words.number(value)
  return math.tointeger(value) and ("%d"):format(value) or ("%.4g"):format(value)
end

--- A field's value. A running time shows whole seconds, so that a still game writes little.
---@param field luamino.ViewField
---@param rate number
---@param width integer the columns that a meter takes
---@return string
function words.field(field, rate, width)
  local value = field.value
  if type(value) == "string" then return value end
  if field.format == "time" then return (format_time(value / rate):gsub("%.%d+$", "")) end
  if field.format == "meter" then
    local full = value > 0
        and math.floor(math.min(1, value / math.max(field.max, 1e-9)) * width + 0.5)
      or 0
    return ("#"):rep(full) .. ("-"):rep(width - full)
  end
  return words.number(value) .. (field.max and "/" .. words.number(field.max) or "")
end

---@param key string
---@param unicode boolean
---@return string
function words.key(key, unicode)
  if key == "escape" then return "Esc" end
  return unicode and ARROWS[key] or key ~= "space" and keys.characters[key] or words.capital(key)
end

--- What to call out for an event, a line for each thing. A mod may put anything in an event.
---@param event luamino.Event
---@return string[]
function words.event(event)
  local lines, is_clear = {}, event.type == "clear"
  if event.type == "message" or event.type == "print" then return { tostring(event.text) } end
  if
    (is_clear or event.type == "lock" and event.lines == 0) and (event.spin or "none") ~= "none"
  then
    lines[1] = ("%s%s-spin"):format(event.spin == "mini" and "Mini " or "", event.piece)
  end
  if not is_clear then return lines end
  lines[#lines + 1] = CLEARS[event.lines] or ("%s lines"):format(event.lines)
  if event.back_to_back then lines[#lines + 1] = "Back-to-back" end
  if (tonumber(event.combo) or 0) > 0 then lines[#lines + 1] = "Combo " .. event.combo end
  if event.perfect then lines[#lines + 1] = "Perfect clear" end
  return lines
end

--- How a game ended, and its figures as titles and values.
---@param view luamino.View
---@param rate number
---@return string title
---@return [string, string][] figures
function words.results(view, rate)
  local title = view.reason == "time" and "Time's up"
    or view.status == "won" and "Complete"
    or "Game over"
  return title,
    {
      { "Score", words.number(view.score) },
      { "Lines", words.number(view.lines) },
      { "Pieces", words.number(view.pieces) },
      { "Time", format_time(view.now / core.FRAME / rate) },
    }
end

return words
