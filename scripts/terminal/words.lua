--- Figures, keys and events as the terminal spells them.
local callouts_of = require("host.play.callouts")
local core = require("luamino.core")
local ending = require("host.play.ending")
local keys = require("host.settings.keys")
local format_time = require("host.base.format_time")

local words = {}

local CLEARS = { "Single", "Double", "Triple", "Quad" }
local CALLOUTS = {
  spin = "{piece}-spin",
  mini_spin = "Mini {piece}-spin",
  clear = "{lines} lines",
  perfect = "Perfect clear",
  back_to_back = "Back-to-back",
  combo = "Combo {combo}",
  chain = "{chain} chain",
  level = "Level {level}",
  message = "{text}",
}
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
  local lines = {}
  for i, name in ipairs(event.type == "print" and { "message" } or callouts_of(event)) do
    lines[i] = name == "clear" and CLEARS[event.lines]
      or CALLOUTS[name]:gsub("{(%l+)}", function(field)
        return tostring(event[field])
      end)
    local count = name == "back_to_back" and math.tointeger(event.back_to_back_count)
    if count then lines[i] = ("B2B x%d"):format(count) end
  end
  return lines
end

--- How a game ended, and its figures as titles and values.
---@param view luamino.View
---@param rate number
---@return string title
---@return [string, string][] figures
---@return string? reason the mode's
function words.results(view, rate)
  local title = view.reason == "time" and "Time's up"
    or view.status == "won" and "Complete"
    or "Game over"
  local figures = {
    { "Score", words.number(view.score) },
    { "Lines", words.number(view.lines) },
    { "Pieces", words.number(view.pieces) },
    { "Time", format_time(view.now / core.FRAME / rate) },
  }
  for _, field in ipairs(view.results or {}) do
    local value = field.format == "time" and format_time(field.value / rate)
      or words.field(field, rate, 10)
    table.insert(figures, { field.title or words.capital(field.name), value })
  end
  return title, figures, not view.match and ending(view) or nil
end

return words
