--- A rules state that is kept from one question to the next, so that definitions load once, and is
--- wiped after a fault.
local rules = require("host.rules")

--- Makes a function that calls the entry points of a file in engine/entries/.
---@param entries string
---@return fun(entry: string, ...): any
return function(entries)
  ---@type luamino.Sandbox?
  local state
  local clean
  local options = {}
  function options.on_fault()
    if state and clean then state:restore(clean) end
  end
  return function(entry, ...)
    if not state then
      state = rules.open({ entries }, options)
      clean = state:snapshot()
    end
    return state:call(entry, ...)
  end
end
