--- Follows the window: its fullscreen key, and what has changed while it was without the focus.
local format = require("ui.text.format")
local problems = require("ui.text.problems")

---@class luamino.WindowFeature
---@field app luamino.App
local Window = {}
Window.__index = Window

---@param app luamino.App
---@return luamino.WindowFeature
function Window.new(app)
  problems.report(app)
  return setmetatable({ app = app }, Window)
end

---@param event luamino.InputEvent
---@return boolean?
function Window:event(event)
  local app = self.app
  if event.type == "focus" and event.focused then
    format.forget_keys()
    if app.settings:refresh() then problems.report(app) end
  end
  if app:action_of(event) ~= "fullscreen" then return false end
  app:set("fullscreen", not app.settings:get("fullscreen"))
  return true
end

return Window
