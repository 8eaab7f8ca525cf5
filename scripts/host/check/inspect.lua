--- Calls the entry points of engine/entries/check.lua, each time in a state that no script has
--- touched.
local Sources = require("host.sources")
local rules = require("host.rules")

---@type luamino.RulesOptions
local options = { print = function() end }

---@type luamino.Sandbox?, luamino.Snapshot
local state, clean

---@param entry string
---@param subject string its first argument: a script, or the name of a global
---@return any ...
return function(entry, subject, ...)
  options.sources, options.blame = Sources.new(), subject:find("/") and subject or nil
  if not state then
    state = rules.open({ "check" }, options)
    clean = state:snapshot()
  end
  state:restore(clean)
  return state:call(entry, subject, ...)
end
