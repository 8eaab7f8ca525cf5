local Play = require("terminal.play")
local Settings = require("host.settings")
local records = require("host.records")
local replays = require("host.replay")
local t = require("support.test")
local journals = require("host.records.journals")

--- Drops a piece and quits, in a build that has this for its window.
local function quit_early(window)
  local real = package.preload["luamino.window"]
  package.preload["luamino.window"] = window
  t.defer(function()
    package.preload["luamino.window"] = real
  end)
  local play = Play.new({ mode = "zen" }, {}, Settings.load(), 0)
  for step = 1, 100 do
    play.now = step * 50000000
    play:update()
  end
  play:key({ type = "tap", key = "space" })
  play.now = 5050000000
  play:update()
  play:close()
  t.equal({ play.game.view.pieces, play.problems }, { 1, {} })
end

t.test("a game that is cut short waits for the window", function()
  quit_early(error)
  t.equal({ #journals.list(), #records.games({ count = 9 }) }, { 1, 0 })
end)

t.test("with no window to resume it in, it goes to the records", function()
  quit_early(nil)
  t.equal({ #journals.list(), records.games({ count = 9 })[1].status }, { 0, "quit" })
end)

t.test("a key that played the game does not quit it just as it ends", function()
  local zap = 'actions = { zap = { keys = { "q" } } }, goal = { frames = 5 }'
  local mode = t.write("short.lua", 'return { kind = "mode", ' .. zap .. " }")
  local play = Play.new({ mode = mode }, {}, Settings.load(), 0)
  while play.game.state == "running" do
    play.now = play.now + 50000000
    play:update()
  end
  assert(not play:key({ type = "tap", key = "q" }))
  play.now = play.now + 1000000000
  assert(play:key({ type = "tap", key = "q" }))
end)

t.test("a game that a script's error stops is saved and recorded", function()
  local hook = 'on_lock = function(game) if game.pieces == 2 then error("oops") end end'
  local mode, path =
    t.write("bad.lua", 'return { kind = "mode", ' .. hook .. " }"), t.folder .. "/a"
  local play = Play.new({ mode = mode }, { record = path }, Settings.load(), 0)
  t.fails(function()
    for step = 1, 100 do
      play.now = step * 50000000
      play:update()
      if step > 90 then play:key({ type = "tap", key = "space" }) end
    end
  end, "oops")
  play:close()
  t.equal({ play.problems, records.games({ count = 9 })[1].marks }, { {}, "failed" })
  t.equal(replays.verify(replays.read(path)):state().pieces, 1)
end)
