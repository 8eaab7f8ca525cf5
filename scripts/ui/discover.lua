--- Finds the files of a folder, so that adding a screen or a feature is adding a file.
local files = require("luamino.files")
local system = require("luamino.system")

local discover = {}

--- The names of the Lua files in a package such as "ui.screens", sorted.
---@param package string
---@return string[]
function discover.names(package)
  local names = {}
  local folder = system.data_folder .. "/scripts/" .. package:gsub("%.", "/")
  for _, file in ipairs(files.list(folder) or {}) do
    names[#names + 1] = file:match("^([%w_]+)%.lua$")
  end
  return names
end

--- Sorts by `order`, which is 50 if nil, and keeps ties as they were.
---@generic T: table
---@param list T[]
---@return T[] list
function discover.sort(list)
  local place = {}
  for i, item in ipairs(list) do
    place[item] = i
  end
  table.sort(list, function(a, b)
    if (a.order or 50) ~= (b.order or 50) then return (a.order or 50) < (b.order or 50) end
    return place[a] < place[b]
  end)
  return list
end

return discover
