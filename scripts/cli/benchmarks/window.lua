--- Launch time, frame time and memory, measured in a second process that has a home of its own.
local fault = require("host.fault")
local json = require("host.json")
local system = require("luamino.system")

--- In the second process, this variable holds the time at which it was launched.
local LAUNCHED = "LUAMINO_BENCH_LAUNCHED"
local FRAMES, WARM_UP, REST_SECONDS = 1800, 120, 2
local FRAME = 1000000000 // 60

--- Half a board with its right column empty.
local STACK = {}
for row = 1, 10 do
  STACK[row] = ("IOTSZJL"):rep(3):sub(row, row + 8) .. "."
end

--- One of these is tapped every few frames, to place a T and clear four lines with an I. Then the
--- game starts again, which is not timed.
local KEYS =
  "left left x space c x left right right right right right space left right x z left right"
local FRAMES_A_KEY = 6

---@param values number[]
---@return number mean
---@return number high the 99th percentile
local function summarise(values)
  local sum = 0
  for _, value in ipairs(values) do
    sum = sum + value
  end
  table.sort(values)
  return sum / #values / 1e6, values[math.ceil(#values * 0.99)] / 1e6
end

--- Plays as fast as it can draw, on a clock that runs at 60 frames a second.
---@param app luamino.App
---@return table[] figures
local function measure_frames(app)
  local draw, window = require("luamino.draw"), require("luamino.window")
  local display, now = { width = 1280, height = 720, content_scale = 1 }, app.now
  local whole, ours, calls, all_threads = {}, {}, 0, 0
  local next_key = KEYS:gmatch("%S+")
  local setup = { mode = "marathon", seed = 1, board = STACK, queue = { "T", "O", "I" } }
  local play = app:push("play", setup)
  play.features:add("bench", {
    start = function()
      play.time = 0
    end,
  })
  play:restart()
  for frame = 1, WARM_UP + FRAMES do
    local key, events = frame % FRAMES_A_KEY == 0 and next_key(), {}
    if key == nil then
      assert(play.view.lines == 4)
      next_key = KEYS:gmatch("%S+")
      play:restart()
    end
    for index = 1, key and 2 or 0 do
      events[index] = { type = "key", key = key, down = index == 1, at = now + index * 1000000 }
    end
    now = now + FRAME
    local began, process, cpu = system.now(), os.clock(), system.cpu_time()
    app:frame(now, events, display)
    cpu = system.cpu_time() - cpu
    window.present()
    if frame > WARM_UP then
      whole[frame - WARM_UP], ours[frame - WARM_UP] = system.now() - began, cpu
      all_threads = all_threads + os.clock() - process
      calls = math.max(calls, (draw.counts()))
    end
  end
  local mean, high = summarise(whole)
  local our_mean, our_high = summarise(ours)
  return {
    { name = "frame, mean", value = mean, unit = "ms" },
    { name = "frame, 99th percentile", value = high, unit = "ms" },
    {
      name = "frame, mean CPU time of all threads",
      value = all_threads / FRAMES * 1e3,
      unit = "ms",
    },
    { name = "outside the driver, mean", value = our_mean, unit = "ms" },
    { name = "outside the driver, 99th percentile", value = our_high, unit = "ms" },
    { name = "draw calls, most", value = calls, unit = "a frame" },
    { name = "resident memory, peak", value = system.peak_memory() / 1e6, unit = "MB" },
  }
end

--- A feature that takes the launch time, lets the menu rest, and then plays.
---@param app luamino.App
---@param figures table[]
---@param launched number
---@return table
local function observer(app, figures, launched)
  local feature, rest_began, rest_cpu = {}, nil, 0
  function feature.presented()
    if figures[1] then return end
    figures[1] = { name = "launch to menu", value = (system.now() - launched) / 1e6, unit = "ms" }
    figures[2] = { name = "launch to menu, CPU time", value = os.clock() * 1e3, unit = "ms" }
  end
  function feature.tick()
    if not figures[1] or app.done then return end
    if not rest_began then
      rest_began, rest_cpu = system.now(), os.clock()
    elseif system.now() - rest_began > REST_SECONDS * 1e9 then
      local share = (os.clock() - rest_cpu) / (system.now() - rest_began) * 1e11
      table.insert(figures, { name = "menu at rest", value = share, unit = "% of a core" })
      require("luamino.window").set_vsync(false)
      for _, figure in ipairs(measure_frames(app)) do
        table.insert(figures, figure)
      end
      app:quit()
    end
  end
  return feature
end

---@param launched number
local function measure(launched)
  local figures = {}
  require("ui.loop").run(function(app)
    app:push("menu")
    app.features:add("bench", observer(app, figures, launched))
  end)
  json.print(figures)
  os.exit(true)
end

---@return table[]
local function launch()
  if not (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")) then
    fault.usage("it needs a display; try xvfb-run")
  end
  local program = "'" .. system.executable:gsub("'", "'\\''") .. "'"
  local command = 'home=$(mktemp -d); LUAMINO_HOME=$home %s=%d %s bench window; rm -r "$home"'
  local pipe <close> = assert(io.popen(command:format(LAUNCHED, system.now(), program)))
  local figures = json.decode(pipe:read("a"):match("%[.*%]") or "") or {}
  if #figures == 0 then fault.usage("the window did not run") end
  return figures
end

---@type luamino.Benchmark
return {
  summary = "the window at 1280x720, playing on a half-full board",
  run = function()
    local launched = tonumber(os.getenv(LAUNCHED) or "")
    if launched then measure(launched) end
    if not package.preload["luamino.window"] then fault.usage("this build has no window") end
    return launch()
  end,
}
