-- The terminal's keys around a game, on a clock of the test's own.
local Play = require("terminal.play")
local Settings = require("host.settings")
local t = require("support.test")

local STEP = 40000000

--- `run` lets steps pass, with a key tapped in each if one is given, as by a key that is held.
local function start(settings)
  t.write("home/settings.txt", settings)
  local play = Play.new({ mode = "marathon", seed = 1 }, {}, Settings.load(), 0)
  t.defer(function()
    play:close()
  end)
  local function run(steps, key)
    for _ = 1, steps do
      play.now = play.now + STEP
      if key and play:key({ type = "tap", key = key }) then return "quit" end
      play:update()
    end
  end
  run(40)
  return play, run
end

t.test("resuming counts down, and keys do nothing meanwhile", function()
  local play, run = start("keys.hard = q")
  run(2, "escape")
  local time = play.game.time
  t.equal({ run(30, "q") or play.game.time, play.game.view.pieces }, { time, 0 })
  run(10)
  t.equal(play.game.state, "running")
end)

t.test("a key that is held through the end of a game does not quit", function()
  local play, run = start("keys.hard = q")
  t.equal(run(150, "q") or play.game.state, "over")
  run(25)
  t.equal(run(1, "q"), "quit")
end)

t.test("a held restart key is told from taps, with or without reports of releases", function()
  local play, run = start("restart_hold = 400 ms")
  local first = play.game.session
  for _ = 1, 3 do
    run(1, "r")
    run(7)
  end
  run(20)
  play:key({ type = "press", key = "r" })
  run(9)
  play:key({ type = "release", key = "r" })
  run(9)
  assert(play.game.session == first)
  run(12, "r")
  assert(play.game.session ~= first)
end)
