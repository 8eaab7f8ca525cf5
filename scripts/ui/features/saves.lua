--- Imports a file of saves that is dropped on the window, and exports one when that is asked for.
local background = require("host.base.background")
local fault = require("host.base.fault")
local files = require("luamino.files")
local folders = require("host.base.folders")
local strings = require("ui.text.strings")

---@class luamino.SavesFeature
---@field private app luamino.App
local Saves = {}
Saves.__index = Saves

---@param app luamino.App
---@return luamino.SavesFeature
function Saves.new(app)
  return setmetatable({ app = app }, Saves)
end

--- Has the features that hold part of the saves in memory write it, or read it again.
---@param app luamino.App
---@param method "keep"|"load"
local function tell_holders(app, method)
  for _, name in ipairs({ "choices", "unsaved" }) do
    local feature = app.features.named[name]
    feature[method](feature)
  end
end

---@param app luamino.App
local function export(app)
  tell_holders(app, "keep")
  local folder = folders.data .. "/exports"
  local path = ("%s/luamino-%s.saves"):format(folder, os.date("%Y-%m-%d"))
  fault.check(folder, files.make_folder(folder))
  app:toast(strings.get("saves.exported", { games = require("host.saves").export(path) }))
end

function Saves:export()
  background.add(function()
    self.app:try(export, self.app)
  end)
end

---@param app luamino.App
---@param path string
local function import(app, path)
  tell_holders(app, "keep")
  local added, problems = require("host.saves").import(path)
  tell_holders(app, "load")
  app:toast(strings.get("saves.imported", added))
  if problems[1] then app:warn(problems[1]) end
  app.settings:refresh()
  local top = app:top() --[[@as any]]
  if top and top.refresh then top:refresh() end
end

---@param event luamino.InputEvent
---@return boolean
function Saves:event(event)
  if event.type ~= "drop" or not require("host.saves").is_at(event.path) then return false end
  background.add(function()
    self.app:try(import, self.app, event.path)
  end)
  return true
end

--- Before the features that take a dropped file for a replay or a mod.
return { new = Saves.new, order = 5 }
