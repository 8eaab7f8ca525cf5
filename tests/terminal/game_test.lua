local Game = require("terminal.game")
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
  local game = Game.new({ mode = "zen" }, {}, Settings.load(), 0)
  for step = 1, 100 do
    game:update(step * 50000000)
  end
  game:key({ type = "tap", key = "space" }, 5010000000)
  game:update(5050000000)
  game:close()
  t.equal({ game.view.pieces, game.problems }, { 1, {} })
end

t.test("a game that is cut short waits for the window", function()
  quit_early(error)
  t.equal({ #journals.list(), #records.games({ count = 9 }) }, { 1, 0 })
end)

t.test("with no window to resume it in, it goes to the records", function()
  quit_early(nil)
  t.equal({ #journals.list(), records.games({ count = 9 })[1].status }, { 0, "quit" })
end)

t.test("a game that a script's error stops is saved and recorded", function()
  local hook = 'on_lock = function(game) if game.pieces == 2 then error("oops") end end'
  local mode, path =
    t.write("bad.lua", 'return { kind = "mode", ' .. hook .. " }"), t.folder .. "/a"
  local game = Game.new({ mode = mode }, { record = path }, Settings.load(), 0)
  t.fails(function()
    for step = 1, 100 do
      game:update(step * 50000000)
      if step > 90 then game:key({ type = "tap", key = "space" }, step * 50000000 + 1) end
    end
  end, "oops")
  game:close()
  t.equal({ game.problems, records.games({ count = 9 })[1].marks }, { {}, "failed" })
  t.equal(replays.verify(replays.read(path)):state().pieces, 1)
end)
