--- usage: build/tests/run-lua tests/soak/run_scenes.lua GAMES SEED [window]
--- Each game has the next seed, and with it the next scene. With `window` it is painted in a real
--- one, and is shorter. A failure names its seed.
local Scratch = require("bench.support.scratch")
local folders = require("host.base.folders")
local system = require("luamino.system")

package.path = system.data_folder .. "/tests/?.lua;" .. package.path

local FRAMES, PAINTED_FRAMES, SIZE = 400, 60, { 640, 400 }

local function run(games, first, frames, show)
  local play, covered = require("soak.scenes"), require("soak.covered").new()
  local failures = 0
  for seed = first, first + games - 1 do
    local home <close> = Scratch.new()
    folders.config, folders.data = home.path, home.path
    local ok, problem = xpcall(play, debug.traceback, seed, frames, covered, show, show and SIZE)
    if not ok then print(("seed %d: %s"):format(seed, problem)) end
    failures = failures + (ok and 0 or 1)
  end
  local line = "games %d, frames %d, failures %d, CPU seconds %.0f\n%s"
  print(line:format(games, games * frames, failures, system.cpu_time() / 1e9, covered:report()))
  return failures == 0 and 0 or 1
end

return function(arguments)
  local games, first = math.tointeger(arguments[1] or ""), math.tointeger(arguments[2] or "")
  if not (games and first) or (arguments[3] or "window") ~= "window" then
    io.stderr:write("usage: run-lua tests/soak/run_scenes.lua GAMES SEED [window]\n")
    return 2
  end
  io.stdout:setvbuf("line")
  if not arguments[3] then return run(games, first, FRAMES) end
  local window, status = require("luamino.window"), nil
  assert(window.run("Soak", SIZE[1], SIZE[2], function()
    status = run(games, first, PAINTED_FRAMES, window.present)
  end))
  return status
end
