--- Tells what is wrong with the settings file: briefly in the window, in full on standard error.
local fault = require("host.base.fault")
local strings = require("ui.text.strings")
local text = require("host.base.text")

local problems = {}

local MAX_TOASTS = 3

--- Shows a problem that starts with the file's path, without the folder.
---@param app luamino.App
---@param problem string
local function toast(app, problem)
  app:warn(problem:sub(#(app.settings.path:match(".*/") or "") + 1))
end

--- Reports what was found when the file was last read.
---@param app luamino.App
function problems.report(app)
  local found = app.settings.problems
  local shown = #found > MAX_TOASTS and MAX_TOASTS - 1 or #found
  for _, problem in ipairs(found) do
    text.warn(problem)
  end
  -- The newest toast is on top.
  if shown < #found then
    app:warn(strings.get("settings.more_problems", { count = #found - shown }))
  end
  for i = shown, 1, -1 do
    toast(app, found[i])
  end
end

--- As `app:try`, for loading what a setting names. If there is no such thing, its line is blamed.
---@param app luamino.App
---@param name string of the setting
---@param action function
---@return boolean ok
function problems.try(app, name, action, ...)
  local ok, problem = fault.catch(action, ...)
  if ok then return true end
  local place = problem.status == 2 and app.settings:place(name)
  if place then
    local message = ("%s: %s"):format(place, problem.message)
    text.warn(message)
    toast(app, message)
  else
    app:warn(problem.message)
  end
  return false
end

return problems
