--- usage: ./dev soak-online [MATCHES [SEED]]
--- A failure names a seed, and `./dev soak-online 1 SEED` plays that match alone.
local system = require("luamino.system")

package.path = system.data_folder .. "/tests/?.lua;" .. package.path
local online = require("soak.online")

local PROGRESS = 100

return function(arguments)
  local matches, first = tonumber(arguments[1] or 1000), tonumber(arguments[2] or 1)
  local totals, failures = {}, 0
  for seed = first, first + matches - 1 do
    local ok, problem = xpcall(online.play, debug.traceback, seed, totals)
    if not ok then print(("seed %d: %s"):format(seed, problem)) end
    failures = failures + (ok and 0 or 1)
    collectgarbage()
    if (seed - first + 1) % PROGRESS == 0 or seed == first + matches - 1 then
      local words = {}
      for i, name in ipairs(online.TOTALS) do
        words[i] = ("%s %d"):format(name, totals[name] or 0)
      end
      local line = "%s, failures %d, CPU seconds %.0f"
      print(line:format(table.concat(words, ", "), failures, system.cpu_time() / 1e9))
      io.stdout:flush()
    end
  end
  return failures == 0 and 0 or 1
end
