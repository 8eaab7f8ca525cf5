local arguments = require("cli.flags.arguments")
local modules = require("host.base.modules")

--- Loads the command, query or benchmark that the user has named, or raises a usage fault.
---@param folder string such as "cli.commands"
---@param name string
---@param noun string what one of them is called
---@return any
return function(folder, name, noun)
  local module = folder .. "." .. name
  if not package.loaded[module] then arguments.choose(noun, name, modules(folder)) end
  return (require(module))
end
