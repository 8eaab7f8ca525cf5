--- Hot reload of the interface's own Lua files.
local Watch = require("host.reload.watch")
local modules = require("ui.features.reload.modules")

---@class luamino.InterfaceFiles
---@field private watch luamino.Watch
---@field private seen table<string, true> the modules that have been loaded
---@field private names table<string, string> of the watched modules, by path
---@field private history luamino.Undo[] one for each of the latest saves
local InterfaceFiles = {}
InterfaceFiles.__index = InterfaceFiles

--- Each save that can be taken back keeps a version of its code alive.
local MAX_HISTORY = 20

---@return luamino.InterfaceFiles
function InterfaceFiles.new()
  return setmetatable({ watch = Watch.new(), seen = {}, names = {}, history = {} }, InterfaceFiles)
end

--- Watches the modules that have been loaded since the last call.
function InterfaceFiles:follow()
  for name in pairs(package.loaded) do
    local path = not self.seen[name]
      and name:find("^ui%.")
      and package.searchpath(name, package.path)
    self.seen[name] = true
    if path then
      self.names[path] = name
      self.watch:add(path)
    end
  end
end

--- Reloads the files that have been saved.
---@param try fun(action: function, ...): boolean calls an action, and deals with its fault
---@return boolean reloaded whether any was
function InterfaceFiles:poll(try)
  self:follow()
  local undo = {}
  for _, path in ipairs(self.watch:changes() or {}) do
    try(modules.reload, self.names[path], path, undo)
  end
  if undo[1] then table.insert(self.history, undo) end
  if #self.history > MAX_HISTORY then table.remove(self.history, 1) end
  return undo[1] ~= nil
end

--- Goes back to the code from before the last save.
---@return boolean whether there was one
function InterfaceFiles:revert()
  local undo = table.remove(self.history)
  modules.revert(undo or {})
  return undo ~= nil
end

return InterfaceFiles
