--- Imports the handling of a TETR.IO settings file that is dropped on the window.
local strings = require("ui.text.strings")
local tetrio_handling = require("host.settings.tetrio_handling")

---@class luamino.TetrioHandlingFeature
---@field app luamino.App
local Import = {}
Import.__index = Import

---@param app luamino.App
---@return luamino.TetrioHandlingFeature
local function new(app)
  return setmetatable({ app = app }, Import)
end

--- It is for the second person while the settings are open at their page. A bad file is a fault.
---@param path string
function Import:import(path)
  local app, screen = self.app, self.app:find("settings")
  local settings, prefix = app.settings, screen and screen.prefix or ""
  tetrio_handling.import(path, settings, prefix)
  local _, problem = settings:save()
  if problem then app:warn(problem) end
  local handling = settings:handling(60, prefix == "" and 1 or 2)
  local shown = {}
  for _, name in ipairs({ "das", "arr", "sdf" }) do
    local value = handling[name]
    local amount = value == math.huge and strings.get("settings.instant")
      or value and ("%g"):format(value)
    shown[#shown + 1] = amount and name:upper() .. " " .. amount
  end
  app:toast(strings.get("controls.imported", { values = table.concat(shown, ", ") }))
  if app:top().name == "import_handling" then app:pop() end
end

---@param event luamino.InputEvent
---@return boolean
function Import:event(event)
  if event.type ~= "drop" or not tetrio_handling.is_file(event.path) then return false end
  self:import(event.path)
  return true
end

--- Before the feature that takes any other dropped file for a mod.
return { new = new, order = 10 }
