--- Frame time and memory, measured in a second process that has a home of its own.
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

--- Lets the menu rest, and then plays.
---@param app luamino.App
---@param add luamino.AddFigure
local function measure(app, add)
  add("menu at rest", stage.rest(REST_SECONDS), "% of a core")
  require("luamino.window").set_vsync(false)
  local played = play_frames(app, "marathon")
  local mean, high = summarise(played.whole)
  local our_mean, our_high = summarise(played.ours)
  local memory = system.peak_memory()
  local scripted = summarise(play_frames(app, "survival").ours)
  app.settings:try("scene", "plain")
  local plain = play_frames(app, "marathon")
  local plain_scripted = summarise(play_frames(app, "survival").ours)
  add("frame, mean", mean, "ms")
  add("frame, 99th percentile", high, "ms")
  add("frame, mean CPU time of all threads", played.all_threads / FRAMES * 1e3, "ms")
  add("outside the driver, mean", our_mean, "ms")
  add("outside the driver, 99th percentile", our_high, "ms")
  add("outside the driver, mean, with scripted fields", scripted, "ms")
  add("plain scene: frame, mean", summarise(plain.whole), "ms")
  add("plain scene: frame, mean CPU time of all threads", plain.all_threads / FRAMES * 1e3, "ms")
  add("plain scene: outside the driver, mean", summarise(plain.ours), "ms")
  add("plain scene: outside the driver, with scripted fields", plain_scripted, "ms")
  add("draw calls, most", played.calls, "a frame")
  add("resident memory, peak", memory / 1e6, "MB")
end

---@type luamino.Benchmark
return {
  summary = "the window at 1280x720, on a half-full board, in the default and the plain scene",
  run = function(add)
    stage.serve({
      measure = function(...)
        return stage.in_window(measure, ...)
      end,
    })
    stage.launch("window", "measure", add)
  end,
}
