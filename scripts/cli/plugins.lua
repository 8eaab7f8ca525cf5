--- Finds the modules in a folder of scripts/cli: commands, queries or benchmarks.
local fault = require("host.fault")
local files = require("luamino.files")
local spelling = require("engine.spelling")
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
  if package.loaded[module] then return package.loaded[module] end
  local names = plugins.names(folder)
  for _, known in ipairs(names) do
    if known == name then return (require(module)) end
  end
  local hint = spelling.hint(name, names)
  fault.usage(
    "unknown %s '%s'%s",
    noun,
    name,
    hint ~= "" and hint or "; there are " .. table.concat(names, ", ")
  )
end

return plugins
