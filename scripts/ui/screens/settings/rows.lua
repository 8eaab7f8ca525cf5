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

--- Fills in what `row` leaves out.
---@param screen luamino.SettingsScreen
---@param name string
---@param row table
---@return table row
local function bind(screen, name, row)
  row.name, row.label, row.help = name, rows.label(name), rows.label(name .. "_help")
  row.get = row.get or function()
    return screen.app.settings:get(name)
  end
  row.set = row.set or function(value)
    screen:set(name, value)
  end
  return row
end

---@param screen luamino.SettingsScreen
---@param name string
---@return luamino.Row
function rows.toggle(screen, name)
  return widgets.toggle(bind(screen, name, {}))
end

---@param screen luamino.SettingsScreen
---@param name string
---@param row table
---@return luamino.Row
function rows.choice(screen, name, row)
  return widgets.choice(bind(screen, name, row))
end

---@param screen luamino.SettingsScreen
---@param name string
---@param row table
---@return luamino.Row
function rows.slider(screen, name, row)
  return widgets.slider(bind(screen, name, row))
end

---@param screen luamino.SettingsScreen
---@param name string
---@param run fun()
---@return luamino.Row
function rows.button(screen, name, run)
  return widgets.button(bind(screen, name, { run = run }))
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
  local row = rows.button(screen, "reset", function()
    local is_sure = is_asking()
    asked_at = is_sure and -math.huge or screen.app.seconds
    for _, other in ipairs(is_sure and list or {}) do
      if other.name and schema.find(other.name) then screen:set(other.name, nil) end
    end
  end)
  function row.detail()
    if not is_asking() then return "" end
    screen.app:animate(0.25)
    return strings.get("settings.reset_sure")
  end
  table.insert(list, row)
  return list
end

return rows
