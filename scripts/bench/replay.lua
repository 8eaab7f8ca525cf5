--- The size of replays, and the speed and memory of rewinding, in games like a quick player's.
local Bots = require("host.bots")
local CLEARING = require("bench.support.clearing")
local Session = require("host.game.session")
local Timeline = require("host.replay.timeline")
local core = require("luamino.core")
local files = require("luamino.files")
local replays = require("host.replay")
local stored = require("host.records.replays")
local system = require("luamino.system")

local SECOND = 60 * core.FRAME
local HOUR = 3600 * SECOND
local SEEKS, COPIES = 200, 2000

--- Plays at three pieces a second, with a person's uneven timing.
---@param mode string
---@param pieces integer
---@return luamino.Session
local function play(mode, pieces)
  local queue, random, time = {}, core.random(1, "bench"), 0
  for i = 1, pieces do
    queue[i] = CLEARING[(i - 1) % #CLEARING + 1][1]
  end
  local session = Session.new({ mode = mode, seed = 1, queue = queue })
  for i = 1, pieces do
    for action in CLEARING[(i - 1) % #CLEARING + 1][2]:gmatch("%S+") do
      for _, down in ipairs({ true, false }) do
        time = time + random:integer(core.FRAME, 9 * core.FRAME // 2)
        session:input(time, action, down)
      end
    end
  end
  session:advance(time + 1)
  return session
end

---@param action function
---@return number milliseconds of CPU time
local function timed(action, ...)
  local start = system.cpu_time()
  action(...)
  return (system.cpu_time() - start) / 1e6
end

---@param replay luamino.Replay
---@return number kilobytes
local function file_size(replay)
  local path = os.tmpname()
  replays.write(path, replay)
  local size = files.info(path).size
  os.remove(path)
  return size / 1024
end

---@param add luamino.AddFigure
local function measure_sizes(add)
  local session <close> = play("sprint", 100)
  assert(session.status == "won")
  local replay = replays.capture(session)
  add("a sprint, as a file", file_size(replay), "KB")
  local numbers = {}
  for request in pairs(replay.sources) do
    numbers[request] = { #request }
  end
  local bare = stored.pack(replay, numbers)
  add("a sprint, in the records", #bare / 1024, "KB")
end

---@param add luamino.AddFigure
local function measure_snapshots(add)
  local session <close> = play("marathon", 60)
  local moment = session:snapshot()
  for _, method in ipairs({ "snapshot", "restore" }) do
    local total = timed(function()
      for _ = 1, COPIES do
        session[method](session, moment)
      end
    end)
    add(("a %s in marathon"):format(method), total / COPIES, "ms")
  end
end

--- A queue of an hour's pieces would swell every snapshot, so a bot plays this game.
---@return luamino.Replay
local function an_hour()
  local session <close> = Session.new({ mode = "zen", seed = 1 })
  local bots = Bots.new({ { id = "greedy", options = { speed = 3 } } }, { report = error })
  bots:join(session):advance(HOUR)
  bots:leave()
  assert(session.status == "playing")
  return replays.capture(session)
end

---@param add luamino.AddFigure
local function measure_seeks(add)
  local replay = an_hour()
  local session <close> = replays.start(replay, true)
  local timeline, random, worst = Timeline.new(session), core.random(2, "bench"), 0
  timeline:set_future(replay.inputs, replay.time)
  add("loading an hour's game", timed(timeline.seek, timeline, replay.time), "ms")
  add("its pieces", #timeline.locks, "pieces")
  add("its history", timeline.bytes / 1024 / 1024, "MB")
  add("its replay, as a file", file_size(replay), "KB")
  for _ = 1, SEEKS do
    worst = math.max(worst, timed(timeline.seek, timeline, random:integer(0, HOUR)))
  end
  add(("the slowest of %d seeks in it"):format(SEEKS), worst, "ms")
end

---@type luamino.Benchmark
return {
  summary = "the size of replays, and the speed of rewinding",
  run = function(add)
    measure_sizes(add)
    measure_snapshots(add)
    measure_seeks(add)
  end,
}
