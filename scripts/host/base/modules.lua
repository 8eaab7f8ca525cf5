--- Finds the files of a folder, so that adding a screen or a feature is adding a file.
local files = require("luamino.files")
local system = require("luamino.system")

--- The names of the Lua files in a package such as "ui.screens", sorted.
---@param package string
---@return string[]
return function(package)
  local names = {}
  local folder = system.data_folder .. "/scripts/" .. package:gsub("%.", "/")
  for _, file in ipairs(files.list(folder) or {}) do
    names[#names + 1] = file:match("^([%w_]+)%.lua$")
  end
  return names
end
