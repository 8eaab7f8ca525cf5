--- Puts the mods' screens that the player has switched on among the app's screens.
local ModScreen = require("host.game.mod_screen")
local problems = require("ui.text.problems")
local strings = require("ui.text.strings")

---@class luamino.ModScreensFeature
---@field app luamino.App
---@field names string[] of the screens that it has put there
---@field in_force? string
---@field menu_is_stale? boolean whether a mod has taken the menu's place, or has left it
local ModScreens = {}
ModScreens.__index = ModScreens

---@param app luamino.App
---@return luamino.ModScreensFeature
function ModScreens.new(app)
  local self = setmetatable({ app = app, names = {} }, ModScreens)
  self:settings()
  return self
end

---@private
---@param id string
function ModScreens:add(id)
  local app, definition = self.app, ModScreen.definition(id)
  local name = definition.replaces or ("mod " .. id)
  definition.title = definition.title or id
  local function remove()
    app.screens[name] = nil
  end
  app.screens[name] = {
    menu = not definition.replaces and {
      text = strings.translate(definition.title, definition.translations),
      order = definition.order,
    } or nil,
    new = function(_, start)
      -- Only our own editor can be handed a position.
      if name == "editor" and start then return require("ui.screens.editor").new(app, start) end
      return require("ui.features.mod_screens.screen").new(app, definition, remove)
    end,
  }
  table.insert(self.names, name)
end

function ModScreens:settings()
  local ids = self.app.settings:get("screens")
  local wanted = strings.language .. " " .. table.concat(ids, " ")
  if wanted == self.in_force then return end
  local app = self.app
  local had_menu = app.screens.menu
  for _, name in ipairs(self.names) do
    app.screens[name] = nil
  end
  self.names, self.in_force = {}, wanted
  for _, id in ipairs(ids) do
    problems.try(app, "screens", self.add, self, id)
  end
  local menu = app:find("menu")
  if menu and menu.refresh then menu:refresh() end
  if menu and (had_menu or app.screens.menu) then self.menu_is_stale = true end
end

--- The menu is changed for another once the player is back at it.
function ModScreens:update()
  if not self.menu_is_stale or #self.app.stack > 1 then return end
  self.menu_is_stale = false
  self.app:replace("menu")
end

return ModScreens
