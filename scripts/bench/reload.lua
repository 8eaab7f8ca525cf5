--- From saving a rule file to a game that runs under it, with the window's own rhythm: a look at
--- the files, and then slices of work, each of which ends with a frame at 60 Hz.
local Reloader = require("host.reload")
local Scratch = require("bench.support.scratch")
local Session = require("host.game.session")
local core = require("luamino.core")
local files = require("luamino.files")
local median = require("bench.support.median")
local system = require("luamino.system")

local MILLISECOND = 1000000
local FRAME_EVERY = 16666667
local SAVES = 7
local FIGURES =
  { { "whole", "save to effect" }, { "work", "CPU time" }, { "slice", "longest slice" } }

local SCRIPT = [[return {
  kind = "mode",
  extends = "zen",
  randomizer = { new = function() return function() return "O" end end },
  on_clear = function(game) game.score = game.score + %d end,
}]]

--- Five O pieces that clear two rows.
local MOVES = { "left left left left", "left left", "", "right right", "right right right right" }

--- Plays two pieces a second.
---@param reloader luamino.Reloader
---@param minutes number
local function play(reloader, minutes)
  local session = reloader.session
  for piece = 0, minutes * 120 - 1 do
    local time = piece * 30 * core.FRAME
    for action in (MOVES[piece % #MOVES + 1] .. " hard"):gmatch("%S+") do
      session:input(time, action, true)
      session:input(time + 2 * core.FRAME, action, false)
      time = time + 4 * core.FRAME
    end
    for _, event in ipairs(session:events()) do
      reloader:observe(event)
    end
  end
end

---@param time integer
local function sleep_until(time)
  system.sleep(math.max(0, time - system.now()))
end

--- In nanoseconds. The last two are of CPU time, which other programs do not stretch.
---@alias luamino.ReloadTimes { whole: integer, work: integer, slice: integer }

--- Saves by renaming, just after a look, which is the worst moment.
---@param reloader luamino.Reloader
---@param path string
---@param number integer
---@return luamino.ReloadTimes
local function time_a_save(reloader, path, number)
  local _ <close> = reloader.session
  reloader:poll()
  assert(files.replace(path, SCRIPT:format(number)))
  local saved, first, longest = system.now(), system.cpu_time(), 0
  sleep_until(saved + Reloader.LOOK_EVERY)
  assert(reloader:poll(), "the save was not noticed")
  while true do
    local began, began_working = system.now(), system.cpu_time()
    local outcome = reloader:step()
    longest = math.max(longest, system.cpu_time() - began_working)
    if outcome then
      assert(outcome.how == "replayed", "the game was not replayed")
      return { whole = system.now() - saved, work = system.cpu_time() - first, slice = longest }
    end
    sleep_until(began + ((system.now() - began) // FRAME_EVERY + 1) * FRAME_EVERY)
  end
end

---@param path string
---@param minutes number
---@return luamino.ReloadTimes[]
local function measure(path, minutes)
  assert(files.replace(path, SCRIPT:format(0)))
  local session = Session.new({ mode = path, seed = 1 }, { events = true })
  local reloader, saves = Reloader.new(session), {}
  play(reloader, minutes)
  assert(session.status == "playing")
  for number = 1, SAVES do
    saves[number] = time_a_save(reloader, path, number)
  end
  return saves
end

---@type luamino.Benchmark
return {
  summary = "hot reload, from a save at the worst moment to the replayed game",
  run = function(add)
    local folder <close> = Scratch.new()
    local path = folder.path .. "/edited.lua"
    for _, minutes in ipairs({ 1, 10, 60 }) do
      local saves = measure(path, minutes)
      for _, figure in ipairs(FIGURES) do
        local name = ("%d min game: %s"):format(minutes, figure[2])
        local value = median(saves, figure[1]) / MILLISECOND
        add(name, value, "ms")
      end
    end
  end,
}
