--- Saves a screenshot when its key is pressed.
local draw = require("luamino.draw")
local fault = require("host.base.fault")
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

---@return string path
local function save_screenshot()
  local folder, stamp = folders.data .. "/screenshots", os.date("%Y-%m-%d-%H%M%S")
  local path, number = ("%s/%s.png"):format(folder, stamp), 1
  while files.info(path) do
    number = number + 1
    path = ("%s/%s-%d.png"):format(folder, stamp, number)
  end
  local png = fault.check(path, draw.capture())
  fault.check(path, files.make_folder(folder))
  fault.check(path, files.replace(path, png))
  return path
end

function Screenshot:draw()
  if not self.is_wanted then return end
  self.is_wanted = false
  local ok, path = self.app:try(save_screenshot)
  if ok then self.app:toast(strings.get("common.saved", { path = path })) end
end

--- Last, so that a screenshot holds what other features draw.
return { new = Screenshot.new, order = 100 }
