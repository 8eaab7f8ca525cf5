--- usage: ./dev soak [FRAMES [SEED]]
--- A failure names a seed, and `./dev soak 1 SEED` plays that setup alone. Each line of totals names
--- the seed from which another run can go on.
local system = require("luamino.system")

package.path = system.data_folder .. "/tests/?.lua;" .. package.path
local soak = require("soak.soak")

local BOUT, PROGRESS = 100000, 5000000

local function show(totals, first_seed)
  local words = {}
  for i, name in ipairs(soak.TOTALS) do
    words[i] = ("%s %d"):format(name, totals[name])
  end
  local seconds, seed = system.cpu_time() / 1e9, first_seed + totals.setups
  print(("%s, CPU seconds %.0f, next seed %d"):format(table.concat(words, ", "), seconds, seed))
end

return function(arguments)
  local frames = math.tointeger(tonumber(arguments[1] or "10000000"))
  local seed = math.tointeger(tonumber(arguments[2] or "1"))
  if not (frames and seed) or frames < 1 or arguments[3] then
    io.stderr:write("usage: ./dev soak [FRAMES [SEED]]\n")
    return 2
  end
  io.stdout:setvbuf("line")
  local shown = 0
  local totals = soak.run(frames, seed, BOUT, function(so_far, problem)
    if problem then print(problem) end
    if so_far.frames < shown + PROGRESS or so_far.frames >= frames then return end
    shown = shown + PROGRESS
    show(so_far, seed)
  end)
  show(totals, seed)
  print(totals.covered:report())
  return totals.failures == 0 and 0 or 1
end
