--- The window in a home that is crowded with mods, records and replays.
local Scratch = require("bench.support.scratch")
local crowded_home = require("bench.support.crowded_home")
local median = require("bench.support.median")
local stage = require("bench.support.stage")
local system = require("luamino.system")

local LAUNCHES = 7

--- Long enough for the warnings about broken mods to go.
local SETTLE_SECONDS, REST_SECONDS = 9, 3

local parts = { fill = crowded_home.fill }

--- Waits until the menu has the modes of mods.
---@param app luamino.App
local function await_mods(app)
  while app.features.named.mods.is_reading do
    coroutine.yield()
  end
end

---@param launched integer
function parts.launch(_, launched)
  return stage.in_window(function(app)
    local times = stage.times_since(launched)
    await_mods(app)
    times.mods = stage.times_since(launched).clock
    return times
  end)
end

--- Opens what grows with the home, and times each step to its first frame.
function parts.tour(add)
  return stage.in_window(function(app)
    await_mods(app)
    stage.rest(SETTLE_SECONDS)
    add("menu at rest", stage.rest(REST_SECONDS), "% of a core")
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
      add(name .. ", CPU time", value, "ms")
    end
    step("choosing the last mod", { "up" }, "menu")
    step("opening the history", {}, "history")
    step("opening a replay there", { "right", "enter" }, "replay")
    app:pop()
    step("back to the menu", { "left", "escape" }, "menu")
    step("opening Custom game", {}, "custom")
    local peak = system.peak_memory() / 1e6
    add("resident memory, peak", peak, "MB")
  end)
end

---@type luamino.Benchmark
return {
  summary = ("the window with %d mods, %d replays and %d records"):format(
    crowded_home.MODS,
    crowded_home.REPLAYS,
    crowded_home.RECORDS
  ),
  run = function(add)
    stage.serve(parts)
    local crowded <close>, times = Scratch.new(), {}
    stage.launch("crowd", "fill", add, crowded.path)
    for number = 1, LAUNCHES do
      times[number] = stage.launch("crowd", "launch", add, crowded.path)
    end
    add("launch to menu", median(times, "clock"), "ms")
    add("launch to menu, CPU time", median(times, "cpu"), "ms")
    add("launch to every mod listed", median(times, "mods"), "ms")
    stage.launch("crowd", "tour", add, crowded.path)
  end,
}
