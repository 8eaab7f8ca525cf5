--- The rows of the Keyboard and Gamepad pages, for one mode's actions.
local Binding = require("ui.screens.settings.binding")
local Session = require("host.game.session")
local keymap = require("host.settings.keymap")
local rows = require("ui.screens.settings.rows")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@param screen luamino.SettingsScreen
---@return luamino.Row
local function mode_row(screen)
  local ids, title_of = screen:definitions("mode")
  return rows.new("choice", screen, "mode", {
    choices = ids,
    get = function()
      return screen.mode
    end,
    set = function(id)
      local loaded, session = screen.app:try(
        Session.new,
        { mode = id, seed = 1 },
        { start = false }
      )
      if loaded then session:close() end
      screen.mode, screen.info = id, loaded and session.info or screen.info
      screen:refresh()
    end,
    show = title_of,
  })
end

--- The keymap as the settings now stand.
---@param screen luamino.SettingsScreen
---@param device luamino.Device
---@return fun(): luamino.Keymap
local function live_map(screen, device)
  local settings, map, revision = screen.app.settings, nil, nil
  return function()
    if revision ~= settings.revision then
      map, revision = keymap.new(screen.info.actions, settings, device), settings.revision
    end
    return assert(map)
  end
end

---@param screen luamino.SettingsScreen
---@return luamino.Row
local function pads_row(screen)
  local function label()
    local _, name = next(screen.app.features.named.gamepad.names)
    return name or strings.get("settings.no_gamepad")
  end
  return widgets.heading({ label = label, height = 30 })
end

---@param screen luamino.SettingsScreen
---@param device luamino.Device
---@return luamino.Row[]
return function(screen, device)
  local info, map = screen.info, live_map(screen, device)
  local list
  local function title_of(name)
    return Binding.title(name, info)
  end
  if device == "buttons" then
    local range = { min = 0.1, max = 0.9, step = 0.05, show = rows.percentage }
    list = { pads_row(screen), rows.new("slider", screen, "dead_zone", range) }
  else
    local function choose()
      screen.app:push("key_presets")
    end
    list = { rows.new("button", screen, "presets", { run = choose }) }
  end
  list[#list + 1] = mode_row(screen)
  local function add_rows(actions)
    for _, action in ipairs(actions) do
      local row =
        { screen = screen, device = device, action = action, map = map, title_of = title_of }
      list[#list + 1] = Binding.new(row)
    end
  end
  add_rows(map().actions)
  list[#list + 1] = widgets.heading({ label = strings.get("settings.shortcuts") })
  add_rows(map().shortcuts)
  return rows.add_reset(screen, list)
end
