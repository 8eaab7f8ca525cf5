--- The window in a home that is crowded with mods, records and replays, beside an empty one.
local Scratch = require("bench.support.scratch")
local crowded_home = require("bench.support.crowded_home")
local median = require("bench.support.median")
local stage = require("bench.support.stage")
local system = require("luamino.system")

local LAUNCHES = 7

--- Long enough for the warnings about broken mods to go.
local SETTLE_SECONDS, REST_SECONDS = 9, 3

local parts = {}

function parts.fill()
  crowded_home.fill()
  return {}
end

--- Waits until the menu has the modes of mods.
---@param app luamino.App
local function await_mods(app)
  while app.features.named.mods.is_reading do
    coroutine.yield()
  end
end

---@param launched integer
function parts.launch(launched)
  return stage.in_window(function(app)
    local times = { menu = (system.now() - launched) / 1e6, cpu = os.clock() * 1e3 }
    await_mods(app)
    times.mods = (system.now() - launched) / 1e6
    return times
  end)
end

--- Opens what grows with the home, and times each step to its first frame.
function parts.tour()
  return stage.in_window(function(app)
    await_mods(app)
    stage.rest(SETTLE_SECONDS)
    local rest = stage.rest(REST_SECONDS)
    local figures = { { name = "menu at rest", value = rest, unit = "% of a core" } }
    local function step(name, keys, screen)
      local began = system.cpu_time()
      if keys[1] then
        stage.frame(app, keys)
      else
        app:push(screen)
        stage.frame(app)
      end
      local value = (system.cpu_time() - began) / 1e6
      assert(app:top().name == screen, name)
      table.insert(figures, { name = name .. ", CPU time", value = value, unit = "ms" })
    end
    step("choosing the last mod", { "up" }, "menu")
    step("opening the history", {}, "history")
    step("opening a replay there", { "right", "enter" }, "replay")
    app:pop()
    step("back to the menu", { "left", "escape" }, "menu")
    step("opening Custom game", {}, "custom")
    local peak = system.peak_memory() / 1e6
    table.insert(figures, { name = "resident memory, peak", value = peak, unit = "MB" })
    return figures
  end)
end

---@type luamino.Benchmark
return {
  summary = ("the window with %d mods, %d replays and %d records"):format(
    crowded_home.MODS,
    crowded_home.REPLAYS,
    crowded_home.RECORDS
  ),
  run = function()
    stage.serve(parts)
    stage.need_window()
    local crowded <close>, empty_times, times = Scratch.new(), {}, {}
    local empty <close> = Scratch.new()
    stage.launch("crowd", "fill", crowded.path)
    for number = 1, LAUNCHES do
      empty_times[number] = stage.launch("crowd", "launch", empty.path)
      times[number] = stage.launch("crowd", "launch", crowded.path)
    end
    return {
      { name = "launch to menu", value = median(times, "menu"), unit = "ms" },
      { name = "launch to menu, CPU time", value = median(times, "cpu"), unit = "ms" },
      {
        name = "launch to menu, in an empty home",
        value = median(empty_times, "menu"),
        unit = "ms",
      },
      { name = "launch to every mod listed", value = median(times, "mods"), unit = "ms" },
      table.unpack(stage.launch("crowd", "tour", crowded.path)),
    }
  end,
}
