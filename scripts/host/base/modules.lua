--- Finds the modules in a folder, so that adding a command, a screen or a feature is adding a file.
local files = require("luamino.files")
local system = require("luamino.system")

--- The names of the modules in a package such as "ui.screens", sorted. Each is a file NAME.lua, or
--- a folder NAME with an init.lua.
---@param package string
---@return string[]
return function(package)
  local names = {}
  local folder = system.data_folder .. "/scripts/" .. package:gsub("%.", "/")
  for _, file in ipairs(files.list(folder) or {}) do
    local is_package = file:find("^[%w_]+$") and files.info(folder .. "/" .. file .. "/init.lua")
    names[#names + 1] = is_package and file or file:match("^([%w_]+)%.lua$")
  end
  return names
end
