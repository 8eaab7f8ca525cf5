--- Launch time, frame time and memory, measured in a second process that has a home of its own.
local Scratch = require("bench.support.scratch")
local stage = require("bench.support.stage")
local system = require("luamino.system")

local FRAMES, WARM_UP, REST_SECONDS = 1800, 120, 2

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
---@param mode string
---@return { whole: number[], ours: number[], calls: integer, all_threads: number }
local function play_frames(app, mode)
  local draw = require("luamino.draw")
  local whole, ours, calls, all_threads = {}, {}, 0, 0
  local next_key = KEYS:gmatch("%S+")
  local setup = { mode = mode, seed = 1, board = STACK, queue = { "T", "O", "I" } }
  local play = app:push("play", setup)
  play.features:add("bench", {
    start = function()
      play.game.time = 0
    end,
  })
  play:restart()
  for frame = 1, WARM_UP + FRAMES do
    local key = frame % FRAMES_A_KEY == 0 and next_key()
    if key == nil then
      assert(play.view.lines == 4)
      next_key = KEYS:gmatch("%S+")
      play:restart()
    end
    local began, process = system.now(), os.clock()
    local cpu = stage.frame(app, { key or nil })
    if frame > WARM_UP then
      whole[frame - WARM_UP], ours[frame - WARM_UP] = system.now() - began, cpu
      all_threads = all_threads + os.clock() - process
      calls = math.max(calls, (draw.counts()))
    end
  end
  app:pop()
  return { whole = whole, ours = ours, calls = calls, all_threads = all_threads }
end

---@param app luamino.App
---@return table[] figures
local function measure_frames(app)
  local played = play_frames(app, "marathon")
  local mean, high = summarise(played.whole)
  local our_mean, our_high = summarise(played.ours)
  local memory = system.peak_memory()
  local scripted = summarise(play_frames(app, "survival").ours)
  return {
    { name = "frame, mean", value = mean, unit = "ms" },
    { name = "frame, 99th percentile", value = high, unit = "ms" },
    {
      name = "frame, mean CPU time of all threads",
      value = played.all_threads / FRAMES * 1e3,
      unit = "ms",
    },
    { name = "outside the driver, mean", value = our_mean, unit = "ms" },
    { name = "outside the driver, 99th percentile", value = our_high, unit = "ms" },
    { name = "outside the driver, mean, with scripted fields", value = scripted, unit = "ms" },
    { name = "draw calls, most", value = played.calls, unit = "a frame" },
    { name = "resident memory, peak", value = memory / 1e6, unit = "MB" },
  }
end

--- Takes the launch time, lets the menu rest, and then plays.
---@param launched integer
---@return table[] figures
local function measure(launched)
  return stage.in_window(function(app)
    local launch, cpu = (system.now() - launched) / 1e6, os.clock() * 1e3
    local rest = stage.rest(REST_SECONDS)
    require("luamino.window").set_vsync(false)
    return {
      { name = "launch to menu", value = launch, unit = "ms" },
      { name = "launch to menu, CPU time", value = cpu, unit = "ms" },
      { name = "menu at rest", value = rest, unit = "% of a core" },
      table.unpack(measure_frames(app)),
    }
  end)
end

---@type luamino.Benchmark
return {
  summary = "the window at 1280x720, playing on a half-full board",
  run = function()
    stage.serve({ measure = measure })
    stage.need_window()
    local home <close> = Scratch.new()
    return stage.launch("window", "measure", home.path)
  end,
}
