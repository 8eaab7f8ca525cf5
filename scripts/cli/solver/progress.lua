--- Shows how far a long search has come.
local system = require("luamino.system")

local SECOND = 1000000000

---@class luamino.SolverProgress
---@field show fun(format: string, ...: any)
---@field wipe fun() makes way for other output; so does closing it

--- Shows a line on standard error once a run has lasted two seconds: rewritten in place on a
--- terminal, and otherwise every ten seconds.
---@return luamino.SolverProgress
return function()
  local due, in_place, is_shown = system.now() + 2 * SECOND, system.is_terminal("stderr"), false
  local progress = {}
  function progress.show(format, ...)
    if system.now() < due then return end
    due, is_shown = system.now() + (in_place and SECOND // 5 or 10 * SECOND), in_place
    io.stderr:write((in_place and "\r%s\27[K" or "%s\n"):format(format:format(...)))
  end
  function progress.wipe()
    if is_shown then io.stderr:write("\r\27[K") end
    is_shown = false
  end
  return setmetatable(progress, { __close = progress.wipe })
end
