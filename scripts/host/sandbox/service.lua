--- Rules states that are opened once and asked many questions. Each function here makes another,
--- which calls the entry points of one file in engine/services/.
local Sources = require("host.sandbox.sources")
local sandboxes = require("host.sandbox")

local service = {}

--- Its state lasts from one call to the next, so that definitions load once. A fault wipes it.
---@param entries string
---@return fun(entry: string, ...): any
function service.lasting(entries)
  ---@type luamino.Sandbox?, luamino.Snapshot?
  local state, clean
  local options = {}
  function options.on_fault()
    if state and clean then state:restore(clean) end
  end
  return function(entry, ...)
    if not state then
      state = sandboxes.open({ entries }, options)
      clean = state:snapshot()
    end
    return state:call(entry, ...)
  end
end

--- Each call has a state that no script has touched, and the files as they are now. `blame` is as
--- in `luamino.RulesOptions`, and `sources` learns what was read. What scripts print is dropped.
---@param entries string
---@return fun(entry: string, blame: string?, sources: luamino.Sources?, ...): any
function service.fresh(entries)
  ---@type luamino.Sandbox?, luamino.Snapshot
  local state, clean
  local options = { print = function() end }
  return function(entry, blame, sources, ...)
    options.sources, options.blame = sources or Sources.new(), blame
    if not state then
      state = sandboxes.open({ entries }, options)
      clean = state:snapshot()
    end
    state:restore(clean)
    return state:call(entry, ...)
  end
end

return service
