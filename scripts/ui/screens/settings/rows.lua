--- Rows that show and change one setting. Its label is the string "settings.NAME", and the line
--- that explains it is "settings.NAME_help".
local schema = require("host.settings.schema")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

local rows = {}

---@param key string
---@return fun(): string
function rows.label(key)
  return function()
    return strings.get("settings." .. key)
  end
end

--- A widget for a setting. It fills in what `row` leaves out.
---@param kind "toggle"|"choice"|"slider"|"button"
---@param screen luamino.SettingsScreen
---@param name string
---@param row table?
---@return luamino.Row
function rows.new(kind, screen, name, row)
  row = row or {}
  local key = (schema.find(name) or {}).follows or name
  row.name, row.label, row.help = name, rows.label(key), rows.label(key .. "_help")
  row.get = row.get or function()
    return screen.app.settings:get(name)
  end
  row.set = row.set or function(value)
    screen:set(name, value)
  end
  local make = widgets[kind] --[[@as fun(row: table): luamino.Row]]
  return make(row)
end

---@param fraction number
---@return string
function rows.percentage(fraction)
  return ("%.0f%%"):format(fraction * 100)
end

--- Adds a button that gives the settings in a list of rows their defaults. It asks to be pressed
--- twice.
---@param screen luamino.SettingsScreen
---@param list table[]
---@return luamino.Row[] list
function rows.add_reset(screen, list)
  local asked_at = -math.huge
  local function is_asking()
    return screen.app.seconds < asked_at + 3
  end
  local row = rows.new("button", screen, "reset")
  function row.run()
    local is_sure = is_asking()
    asked_at = is_sure and -math.huge or screen.app.seconds
    for _, other in ipairs(is_sure and list or {}) do
      if other.name and schema.find(other.name) then screen:set(other.name, nil) end
    end
  end
  function row.detail()
    if not is_asking() then return "" end
    screen.app:animate(0.25)
    return strings.get("settings.reset_sure")
  end
  table.insert(list, row)
  return list
end

return rows
