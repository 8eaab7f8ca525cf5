--- Finds the modules in a folder of scripts/cli: commands, queries or benchmarks.
local arguments = require("cli.arguments")
local files = require("luamino.files")
local system = require("luamino.system")

local plugins = {}

---@param folder string
---@return string[]
function plugins.names(folder)
  local names = {}
  for _, file in ipairs(files.list(system.data_folder .. "/scripts/cli/" .. folder) or {}) do
    names[#names + 1] = file:match("^([%l_]+)%.lua$")
  end
  return names
end

--- Loads the one that the user has named, or raises a usage fault.
---@param folder string
---@param name string
---@param noun string what one of them is called
---@return any
function plugins.load(folder, name, noun)
  local module = ("cli.%s.%s"):format(folder, name)
  if not package.loaded[module] then arguments.choose(noun, name, plugins.names(folder)) end
  return (require(module))
end

return plugins
