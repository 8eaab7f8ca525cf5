--- Saves a screenshot when its key is pressed.
local draw = require("luamino.draw")
local files = require("luamino.files")
local folders = require("host.base.folders")
local strings = require("ui.text.strings")

---@class luamino.ScreenshotFeature
---@field app luamino.App
---@field is_wanted? boolean
local Screenshot = {}
Screenshot.__index = Screenshot

---@param app luamino.App
---@return luamino.ScreenshotFeature
function Screenshot.new(app)
  return setmetatable({ app = app }, Screenshot)
end

---@param event luamino.InputEvent
---@return boolean
function Screenshot:event(event)
  if self.app:action_of(event) ~= "screenshot" then return false end
  self.is_wanted = true
  return true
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

function Screenshot:draw()
  if not self.is_wanted then return end
  self.is_wanted = false
  local path, problem = save_screenshot()
  if not path then
    return self.app:warn(problem --[[@as string]])
  end
  self.app:toast(strings.get("common.saved", { path = path }))
end

--- Last, so that a screenshot holds what other features draw.
return { new = Screenshot.new, order = 100 }
