--- What thousands of grains cost: a frame in the window, a bot's thinking, and rewinding.
local Bots = require("host.bots")
local Session = require("host.game.session")
local Timeline = require("host.replay.timeline")
local core = require("luamino.core")
local replays = require("host.replay")
local stage = require("bench.support.stage")
local system = require("luamino.system")

local FRAMES, WARM_UP, FRAMES_A_PIECE = 600, 30, 60
local MINUTE = 3600 * core.FRAME

--- 2,112 grains, in stripes that join neither wall to the other.
local HEAP = {}
for row = 1, 44 do
  HEAP[row] = ("R"):rep(16) .. ("G"):rep(16) .. ("W"):rep(16)
end

--- The CPU time of each frame outside the driver, and of all threads, in milliseconds.
---@param app luamino.App
---@param bots luamino.BotSpec[]? or else a piece is dropped every second
---@return number mean
---@return number high the 99th percentile
---@return number whole
local function play_frames(app, bots)
  local play = app:push("play", { mode = "dunes", seed = 1, board = HEAP }, { bots = bots })
  play.features:add("bench", {
    start = function()
      play.game.time = 0
    end,
  })
  play:restart()
  local times, sum, whole = {}, 0, 0
  for frame = 1, WARM_UP + FRAMES do
    local began, drops = os.clock(), not bots and frame % FRAMES_A_PIECE == 0
    local cpu = stage.frame(app, { drops and "space" or nil }) / 1e6
    if frame > WARM_UP then
      times[#times + 1], sum, whole = cpu, sum + cpu, whole + os.clock() - began
    end
    if #play.view.rows > 62 then play:restart() end
  end
  app:pop()
  table.sort(times)
  return sum / FRAMES, times[math.ceil(FRAMES * 0.99)], whole / FRAMES * 1e3
end

---@param app luamino.App
---@param add luamino.AddFigure
local function measure_frames(app, add)
  require("luamino.window").set_vsync(false)
  local mean, high, whole = play_frames(app)
  add("frame, mean CPU time of all threads", whole, "ms")
  add("outside the driver, mean", mean, "ms")
  add("outside the driver, 99th percentile", high, "ms")
  mean, high = play_frames(app, { { id = "general", options = { speed = 1 } } })
  add("with the bot, mean", mean, "ms")
  add("with the bot, 99th percentile", high, "ms")
end

---@param add luamino.AddFigure
local function measure_history(add)
  local played <close> = Session.new({ mode = "dunes", seed = 1 })
  local began = system.cpu_time()
  local bots <close> = Bots.new({ { id = "general", options = { speed = 1 } } }, { report = error })
  bots:join(played):advance(MINUTE)
  add(
    "the bot's thought for a piece",
    (system.cpu_time() - began) / 1e6 / played:state().pieces,
    "ms"
  )
  add("inputs in a minute, which is all that a journal holds", #played.inputs // 3, "inputs")
  local replay = replays.capture(played)
  local session <close> = replays.start(replay, true)
  local timeline, worst = Timeline.new(session), 0
  timeline:set_future(replay.inputs, replay.time)
  timeline:seek(replay.time)
  add("a minute's keyframes", timeline.bytes / 1024, "KB")
  for second = 59, 1, -5 do
    began = system.cpu_time()
    timeline:seek(second * 60 * core.FRAME)
    worst = math.max(worst, system.cpu_time() - began)
  end
  add("the slowest seek", worst / 1e6, "ms")
end

return {
  summary = "dunes, with over 2,000 grains: a frame at 1280x720, the bot, and rewinding",
  ---@param add luamino.AddFigure
  run = function(add)
    stage.serve({
      frames = function(...)
        return stage.in_window(measure_frames, ...)
      end,
    })
    stage.launch("sand", "frames", add)
    measure_history(add)
  end,
}
