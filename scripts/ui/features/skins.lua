--- Puts the chosen skin in use, and installs one that is dropped on the window.
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

---@class luamino.SkinsFeature
---@field app luamino.App
---@field name string the skin that was last put in use
local Skins = {}
Skins.__index = Skins

---@param app luamino.App
---@return luamino.SkinsFeature
local function new(app)
  theme.sheet = nil
  return setmetatable({ app = app, name = "none" }, Skins)
end

--- A skin that cannot be read costs a warning, and leaves the theme's blocks.
function Skins:update()
  local name = self.app.settings:get("skin")
  if name == self.name then return end
  local skins = require("ui.look.skins")
  self.name, theme.sheet = name, nil
  if name == skins.NONE then return end
  local ok, sheet = self.app:try(skins.load, name)
  theme.sheet = ok and sheet or nil
end

---@private
---@param path string
function Skins:install(path)
  local app, name = self.app, require("ui.look.skins").install(path)
  app:set("skin", name)
  self.name = ""
  app:toast(strings.get("settings.skin_installed", { name = name }))
end

---@param event luamino.InputEvent
---@return boolean
function Skins:event(event)
  if event.type ~= "drop" or not require("ui.look.skins").name_of(event.path) then return false end
  self.app:try(self.install, self, event.path)
  return true
end

--- Before the feature that takes any other dropped file for a mod.
return { new = new, order = 10 }
