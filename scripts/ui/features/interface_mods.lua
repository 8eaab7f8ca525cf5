--- Puts the interface mods that the player has switched on among the app's screens.
local Screen = require("host.screen")
local problems = require("ui.settings.problems")
local strings = require("ui.strings")

---@class luamino.InterfaceMods
---@field app luamino.App
---@field names string[] of the screens that it has put there
---@field in_force? string
---@field menu_is_stale? boolean whether a mod has taken the menu's place, or has left it
local InterfaceMods = {}
InterfaceMods.__index = InterfaceMods

---@param app luamino.App
---@return luamino.InterfaceMods
function InterfaceMods.new(app)
  local self = setmetatable({ app = app, names = {} }, InterfaceMods)
  self:settings()
  return self
end

---@param definition table
---@return table? entry in the menu
local function menu_entry(definition)
  local name = definition.replaces
  if not name then
    return {
      text = strings.translate(definition.title or "?", definition.translations),
      order = definition.order,
    }
  end
  return require("ui.screens." .. name).menu
end

---@private
---@param id string
function InterfaceMods:add(id)
  local app, definition = self.app, Screen.definition(id)
  local name = definition.replaces or ("mod " .. id)
  definition.title = definition.title or id
  local function remove()
    app.screens[name] = nil
  end
  app.screens[name] = {
    menu = menu_entry(definition),
    new = function()
      return require("ui.interface_mod").new(app, definition, remove)
    end,
  }
  table.insert(self.names, name)
end

function InterfaceMods:settings()
  local ids = self.app.settings:get("interface_mods")
  local wanted = strings.language .. " " .. table.concat(ids, " ")
  if wanted == self.in_force then return end
  local app = self.app
  local had_menu = app.screens.menu
  for _, name in ipairs(self.names) do
    app.screens[name] = nil
  end
  self.names, self.in_force = {}, wanted
  for _, id in ipairs(ids) do
    problems.try(app, "interface_mods", self.add, self, id)
  end
  local menu = app:find("menu")
  if menu and menu.refresh then menu:refresh() end
  if menu and (had_menu or app.screens.menu) then self.menu_is_stale = true end
end

--- The menu is changed for another once the player is back at it.
function InterfaceMods:update()
  if not self.menu_is_stale or #self.app.stack > 1 then return end
  self.menu_is_stale = false
  self.app:replace("menu")
end

return InterfaceMods
