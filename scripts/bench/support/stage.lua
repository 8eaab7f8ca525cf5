--- Runs a part of a benchmark in a second process, which has a home of its own.
local Scratch = require("bench.support.scratch")
local Subprocess = require("host.base.subprocess")
local fault = require("host.base.fault")
local json = require("host.base.json")
local system = require("luamino.system")
local text = require("host.base.text")

local stage = {}

--- In the second process this holds the name of its part, and the time at which it was launched.
local VARIABLE = "LUAMINO_BENCH_PART"
local EXIT_MILLISECONDS = 5000

--- Launches `bench NAME` for one of its parts, adds its figures, and gives what it returned.
---@param name string
---@param part string
---@param add luamino.AddFigure
---@param home? string by default an empty one, which is then removed
---@return table
function stage.launch(name, part, add, home)
  local scratch <close> = not home and Scratch.new() or nil
  local child = Subprocess.start(
    "/usr/bin/env",
    "ALSOFT_DRIVERS=null",
    "LUAMINO_HOME=" .. (scratch and scratch.path or home),
    ("%s=%s:%d"):format(VARIABLE, part, system.now()),
    system.executable,
    "bench",
    name
  )
  local line, last = child:line(), ""
  while line do
    last, line = line, child:line()
  end
  child:close(EXIT_MILLISECONDS)
  local answer = json.decode(last) or fault.usage("its second process failed")
  for _, figure in ipairs(answer.figures) do
    add(table.unpack(figure))
  end
  return answer.result
end

---@alias luamino.BenchParts table<string, fun(add: luamino.AddFigure, launched: integer): table?>

--- In a second process, runs its part and exits.
---@param parts luamino.BenchParts
function stage.run_part(parts)
  local part, launched = (os.getenv(VARIABLE) or ""):match("^(.*):(%d+)$")
  if part then
    local figures = {}
    local result = parts[part](function(...)
      table.insert(figures, { ... })
    end, math.tointeger(launched) --[[@as integer]])
    json.print({ figures = figures, result = result })
    os.exit(true)
  end
end

--- For a part: the milliseconds since its process was launched, on the clock and of CPU time.
---@param launched integer
---@return table<string, number> times with `clock` and `cpu`
function stage.times_since(launched)
  return { clock = (system.now() - launched) / 1e6, cpu = os.clock() * 1e3 }
end

--- As `run_part`, and in the first process raises a fault unless a window can be opened.
---@param parts luamino.BenchParts
function stage.serve(parts)
  stage.run_part(parts)
  if not package.preload["luamino.window"] then fault.usage("this build has no window") end
  if not (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")) then
    fault.usage("it needs a display; try xvfb-run")
  end
end

--- Opens the menu in the window, and runs a script beside it until that returns. The script starts
--- after the first frame. It calls `coroutine.yield` to wait for the next frame or tick.
---@param script fun(app: luamino.App, ...: any): table? is given the arguments that follow
---@return any result the script's
function stage.in_window(script, ...)
  local arguments = { ... }
  local thread, failed, result = coroutine.create(script), true, nil
  require("ui.loop").run(function(app)
    local has_drawn = false
    local function resume()
      if not has_drawn or coroutine.status(thread) ~= "suspended" then return end
      local ok, value = coroutine.resume(thread, app, table.unpack(arguments))
      if not ok then text.warn(debug.traceback(thread, tostring(value))) end
      if coroutine.status(thread) ~= "dead" then return end
      failed, result = not ok, value
      app:quit()
    end
    app:push("menu")
    app.features:add("bench", {
      tick = resume,
      presented = function()
        has_drawn = true
        resume()
      end,
    })
  end, "menu")
  if failed then os.exit(false) end
  return result
end

--- For a script of `in_window`: leaves the window alone for a while.
---@param seconds number
---@return number percent of a core that the process used meanwhile
function stage.rest(seconds)
  local began, used = system.now(), os.clock()
  repeat
    coroutine.yield()
  until system.now() - began > seconds * 1e9
  return (os.clock() - used) / (system.now() - began) * 1e11
end

--- For a script of `in_window`: runs and shows a frame a sixtieth of a second after the last.
---@param app luamino.App
---@param keys? string[] are tapped in it
---@return integer nanoseconds of CPU time outside the driver
function stage.frame(app, keys)
  local events = {}
  for _, key in ipairs(keys or {}) do
    for _, down in ipairs({ true, false }) do
      local at = app.now + (#events + 1) * 1000000
      table.insert(events, { type = "key", key = key, down = down, at = at })
    end
  end
  local began = system.cpu_time()
  app:work()
  app:frame(app.now + 1000000000 // 60, events, { width = 1280, height = 720, content_scale = 1 })
  local ours = system.cpu_time() - began
  require("luamino.window").present()
  return ours
end

return stage
