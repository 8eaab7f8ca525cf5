--- The rows of the Handling page, and of the second person's.
local rows = require("ui.screens.settings.rows")
local strings = require("ui.text.strings")
local values = require("host.settings.values")

--- The sliders' ends, in frames. The file allows more.
local LONGEST = { das = 24, arr = 6, dcd = 18, drop_guard = 18, restart_hold = 60 }

--- One step past the fastest soft drop is instant.
local INSTANT = 41

---@param screen luamino.SettingsScreen
---@param field string
---@return luamino.Row
local function time_row(screen, field)
  local unit, name = screen.unit, screen.prefix .. field
  local is_long = field == "restart_hold"
  local per_second = values.per_second[unit]
  local function set(amount)
    screen:set(name, { amount = amount, unit = unit })
  end
  return rows.new("slider", screen, name, {
    min = 0,
    max = LONGEST[field] * per_second / 60,
    step = is_long and per_second / 20 or unit == "ms" and 1 or 0.1,
    get = function()
      local duration = screen.app.settings:get(name)
      return duration.amount * per_second / values.per_second[duration.unit]
    end,
    set = set,
    exact = { min = 0, max = per_second, set = set },
    show = function(amount)
      local shown = (unit == "ms" and "%.0f" or "%.1f"):format(amount)
      local is_converted = screen.app.settings:get(name).unit ~= unit
      if not is_converted and tonumber(shown) ~= amount then shown = ("%g"):format(amount) end
      return screen.typing:shown(name) or strings.get("settings.in_" .. unit, { amount = shown })
    end,
  })
end

---@param screen luamino.SettingsScreen
---@return luamino.Row
local function soft_drop_row(screen)
  local settings, name = screen.app.settings, screen.prefix .. "sdf"
  return rows.new("slider", screen, name, {
    min = 1,
    max = INSTANT,
    exact = {
      min = 1,
      max = 1000,
      set = function(factor)
        screen:set(name, factor)
      end,
    },
    set = function(factor)
      screen:set(name, factor == INSTANT and math.huge or factor)
    end,
    get = function()
      return math.min(settings:get(name), INSTANT)
    end,
    show = function()
      local factor = settings:get(name)
      return screen.typing:shown(name)
        or factor == math.huge and strings.get("settings.instant")
        or ("%g×"):format(factor)
    end,
  })
end

---@param screen luamino.SettingsScreen
---@return luamino.Row
local function unit_row(screen)
  return rows.new("choice", screen, "unit", {
    choices = { "ms", "frames" },
    get = function()
      return screen.unit
    end,
    set = function(unit)
      screen.unit = unit
      screen:set("time_unit", unit)
      screen:refresh()
    end,
    show = function(unit)
      return strings.get("settings." .. unit)
    end,
  })
end

---@param screen luamino.SettingsScreen
---@return luamino.Row[]
return function(screen)
  local function try()
    screen.trial:start()
  end
  local function import()
    screen.app:push("import_handling")
  end
  local list = {
    rows.new("button", screen, "try", { run = try }),
    unit_row(screen),
    time_row(screen, "das"),
    time_row(screen, "arr"),
    soft_drop_row(screen),
    time_row(screen, "dcd"),
    time_row(screen, "drop_guard"),
    rows.new("toggle", screen, screen.prefix .. "keep_charge"),
    rows.new("toggle", screen, screen.prefix .. "initial_turn"),
    rows.new("toggle", screen, screen.prefix .. "initial_hold"),
    rows.new("button", screen, "import", { run = import }),
  }
  if screen.prefix == "" then
    table.insert(list, time_row(screen, "restart_hold"))
    table.insert(list, rows.new("toggle", screen, "resume_countdown"))
  end
  return rows.add_reset(screen, list)
end
