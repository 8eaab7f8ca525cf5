local Subprocess = require("host.base.subprocess")
local fault = require("host.base.fault")
local system = require("luamino.system")

--- Runs `sim sprint` on so many seeds, as a user would.
---@param games integer
---@param ... string its other arguments
---@return number seconds on the clock, from its start to its end
---@return integer frames that were played
return function(games, ...)
  local began, frames, count = system.now(), 0, 0
  local child = Subprocess.start(system.executable, "sim", "sprint", "--seeds", "1.." .. games, ...)
  local line = child:line()
  while line do
    frames, count = frames + line:match('"frames":(%d+)'), count + 1
    line = child:line()
  end
  local ending = child:close(1000)
  if count ~= games then fault.script("`sim` printed %d lines, and %s", count, ending) end
  return (system.now() - began) / 1e9, frames
end
