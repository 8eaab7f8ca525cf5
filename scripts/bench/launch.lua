--- The time from starting the program to its first frame, in a home with nothing in it.
local Scratch = require("bench.support.scratch")
local median = require("bench.support.median")
local stage = require("bench.support.stage")

local LAUNCHES = 11

---@type luamino.BenchParts
local parts = {}

function parts.menu(_, launched)
  return stage.in_window(function()
    return stage.times_since(launched)
  end)
end

function parts.empty(_, launched)
  local window, times = require("luamino.window"), nil
  assert(window.run("Luamino", 1280, 720, function()
    window.present()
    times = stage.times_since(launched)
  end))
  return times
end

---@type luamino.Benchmark
return {
  summary = "from starting the program to a usable menu, and to an empty window",
  run = function(add)
    stage.serve(parts)
    local home <close>, menus, empties = Scratch.new(), {}, {}
    for number = 1, LAUNCHES do
      menus[number] = stage.launch("launch", "menu", add, home.path)
      empties[number] = stage.launch("launch", "empty", add, home.path)
    end
    add("launch to menu", median(menus, "clock"), "ms")
    add("launch to menu, CPU time", median(menus, "cpu"), "ms")
    add("launch to an empty window", median(empties, "clock"), "ms")
  end,
}
