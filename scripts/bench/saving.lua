local Recorder = require("host.records.recorder")
local Scratch = require("bench.support.scratch")
local Session = require("host.game.session")
local background = require("host.base.background")
local core = require("luamino.core")
local files = require("luamino.files")
local folders = require("host.base.folders")
local on_close = require("host.base.on_close")
local system = require("luamino.system")

local TEN_HOURS = 10 * 3600 * 60 * core.FRAME

--- It cannot be lost, however it is played.
local MODE = [[return { kind = "mode", extends = "zen", on_lock = function(game)
  if game.board:height() < 8 then return end
  for y = 0, 12 do for x = 0, 9 do game.board:set(x, y, 0) end end
end }]]

--- Plays three pieces a second, with four keys for each.
---@param mode string
---@return luamino.Recorder
local function play(mode)
  local session = Session.new({ mode = mode, seed = 1 })
  local recorder, random = Recorder.new(session, { on_problem = error }), core.random(1, "bench")
  local time = 0
  while time < TEN_HOURS do
    for _, action in ipairs({ "left", "cw", "right", "hard" }) do
      time = time + random:integer(3000, 5000)
      session:input(time, action, true)
      time = time + random:integer(500, 1500)
      session:input(time, action, false)
    end
    recorder:update()
  end
  assert(session.status == "playing")
  return recorder
end

--- Runs an action and the jobs that it adds, as the window would.
---@param action fun()
---@return number longest of the times for which the window would stand still, in ms of CPU time
---@return number total
local function stalls(action)
  collectgarbage()
  local began = system.cpu_time()
  action()
  local longest = system.cpu_time() - began
  repeat
    local before = system.cpu_time()
    local has_work = background.step()
    longest = math.max(longest, system.cpu_time() - before)
  until not has_work
  return longest / 1e6, (system.cpu_time() - began) / 1e6
end

---@type luamino.Benchmark
return {
  summary = "how long the window stands still while a game of ten hours is saved",
  run = function(add)
    local scratch <close>, data = Scratch.new(), folders.data
    local _ <close> = on_close(function()
      folders.data, background.is_sliced = data, false
    end)
    folders.data, background.is_sliced = scratch.path, true
    collectgarbage("generational")
    assert(files.replace(scratch.path .. "/endless.lua", MODE))
    local recorder = play(scratch.path .. "/endless.lua")
    local function measure(name, action)
      local longest, total = stalls(action)
      add(name .. ", the longest stall", longest, "ms")
      add(name .. ", in all", total, "ms")
    end
    measure("to a file", function()
      recorder:export(scratch.path .. "/game.replay", error)
    end)
    measure("to the records", function()
      recorder:quit()
    end)
    assert(recorder.outcome)
  end,
}
