--- Fullscreen, screenshots, and noticing that the settings or the keyboard layout were changed.
local draw = require("luamino.draw")
local files = require("luamino.files")
local folders = require("host.folders")
local format = require("ui.format")
local problems = require("ui.settings.problems")
local strings = require("ui.strings")

---@class luamino.WindowFeature
---@field app luamino.App
---@field wants_screenshot? boolean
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
  if event.type ~= "key" or not event.down or event.repeated then return end
  local action = app.keymap.action[event.key]
  if action == "fullscreen" then app:set("fullscreen", not app.settings:get("fullscreen")) end
  if action == "screenshot" then self.wants_screenshot = true end
  return action == "fullscreen" or action == "screenshot"
end

---@return string? path
---@return string? problem
local function save_screenshot()
  local folder, stamp = folders.data .. "/screenshots", os.date("%Y-%m-%d-%H%M%S")
  local path, number = ("%s/%s.png"):format(folder, stamp), 1
  while files.info(path) do
    number = number + 1
    path = ("%s/%s-%d.png"):format(folder, stamp, number)
  end
  local png, cause = draw.capture()
  local done
  if png then
    done, cause = files.make_folder(folder)
  end
  if png and done then
    done, cause = files.replace(path, png)
  end
  return done and path, ("%s: %s"):format(path, cause)
end

function Window:draw()
  if not self.wants_screenshot then return end
  self.wants_screenshot = false
  local path, problem = save_screenshot()
  if not path then
    return self.app:warn(problem --[[@as string]])
  end
  self.app:toast(strings.get("common.saved", { path = path }))
end

--- Last, so that a screenshot holds what other features draw.
return { new = Window.new, order = 100 }
