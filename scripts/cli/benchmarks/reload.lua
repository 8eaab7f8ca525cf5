--- From saving a rule file to a game that runs under it, with the window's own rhythm: a look at
--- the files ten times a second, and then a slice of work in each frame at 60 Hz.
local Reloader = require("host.reload")
local Session = require("host.session")
local core = require("luamino.core")
local files = require("luamino.files")
local system = require("luamino.system")

local MILLISECOND = 1000000
local LOOK_EVERY, FRAME_EVERY = 100 * MILLISECOND, 16666667
local SAVES = 10

local SCRIPT = [[return {
  kind = "mode",
  extends = "zen",
  randomizer = { new = function() return function() return "O" end end },
  on_clear = function(game) game.score = game.score + %d end,
}]]

--- Five O pieces that clear two rows.
local MOVES = { "left left left left", "left left", "", "right right", "right right right right" }

--- Plays two pieces a second.
---@param session luamino.Session
---@param minutes number
local function play(session, minutes)
  for piece = 0, minutes * 120 - 1 do
    local time = piece * 30 * core.FRAME
    for action in (MOVES[piece % #MOVES + 1] .. " hard"):gmatch("%S+") do
      session:input(time, action, true)
      session:input(time + 2 * core.FRAME, action, false)
      time = time + 4 * core.FRAME
    end
  end
end

---@param time integer
local function sleep_until(time)
  system.sleep(math.max(0, time - system.now()))
end

--- Saves by renaming, just after a look, which is the worst moment.
---@param reloader luamino.Reloader
---@param path string
---@param number integer
---@return integer nanoseconds
---@return integer longest the CPU time of the longest slice
local function time_a_save(reloader, path, number)
  reloader:poll()
  assert(files.replace(path, SCRIPT:format(number)))
  local saved, longest = system.now(), 0
  sleep_until(saved + LOOK_EVERY)
  assert(reloader:poll(), "the save was not noticed")
  while true do
    local began, began_working = system.now(), system.cpu_time()
    local outcome = reloader:step()
    longest = math.max(longest, system.cpu_time() - began_working)
    if outcome then
      assert(outcome.how == "replayed", "the game was not replayed")
      return system.now() - saved, longest
    end
    sleep_until(began + FRAME_EVERY)
  end
end

---@param path string
---@param minutes number
---@return number median milliseconds from a save to its effect
---@return number longest milliseconds of the longest slice
local function measure(path, minutes)
  assert(files.replace(path, SCRIPT:format(0)))
  local session = Session.new({ mode = path, seed = 1 })
  play(session, minutes)
  assert(session.status == "playing")
  local reloader, times, longest = Reloader.new(session), {}, 0
  for number = 1, SAVES do
    local _ <close> = reloader.session
    local time, slice = time_a_save(reloader, path, number)
    times[number], longest = time, math.max(longest, slice)
  end
  table.sort(times)
  return times[SAVES // 2] / MILLISECOND, longest / MILLISECOND
end

---@type luamino.Benchmark
return {
  summary = "hot reload, from a save at the worst moment to the replayed game",
  run = function()
    local folder, figures, longest = os.tmpname(), {}, 0
    local path = folder .. "/edited.lua"
    assert(os.remove(folder) and files.make_folder(folder))
    for _, minutes in ipairs({ 1, 10, 60 }) do
      local value, slice = measure(path, minutes)
      local name = ("a game of %d min, %d pieces"):format(minutes, minutes * 120)
      figures[#figures + 1], longest =
        { name = name, value = value, unit = "ms" }, math.max(longest, slice)
    end
    os.remove(path)
    os.remove(folder)
    figures[#figures + 1] = { name = "the longest slice of work", value = longest, unit = "ms" }
    return figures
  end,
}
