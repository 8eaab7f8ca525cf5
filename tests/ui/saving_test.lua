local Driver = require("support.ui")
local files = require("luamino.files")
local games = require("support.games")
local journals = require("host.records.journals")
local records = require("host.records")
local replays = require("host.replay")
local t = require("support.test")

local function saved()
  local list = {}
  for i, game in ipairs(records.games({ count = 99 })) do
    list[i] = ("%s %d %s"):format(game.status, game.pieces, game.marks)
    t.equal(replays.verify(records.replay(game.id)):state().pieces, game.pieces, "its replay")
  end
  return list
end

t.test("a finished game is saved, and the results tell of a best", function()
  local ui = Driver.play({ mode = games.short_mode() }, { record = t.folder .. "/a.replay" })
  ui:wait(1):keys("space space space"):wait(2)
  t.contains(ui:text(), "A personal best!")
  t.equal(replays.verify(replays.read(t.folder .. "/a.replay")).status, "won")
  ui:keys("r"):wait(4):keys("space space space"):wait(2)
  t.contains(ui:text(), "Best 0:01.")
  ui:click("Save as a file")
  t.equal(#files.list(t.home .. "/replays"), 1)
  t.equal(saved(), { "won 3 ", "won 3 " })
end)

t.test("a restart or leaving saves a game as given up, unless it had no piece", function()
  local ui = Driver.play({ mode = "zen" })
  ui:keys("r"):wait(2):keys("space r"):wait(2):keys("space space escape"):click("Back to menu")
  t.equal({ saved(), (journals.list()) }, { { "quit 1 ", "quit 2 " }, {} })
end)

t.test("closing the window leaves the game to be continued from the menu", function()
  local ui, play = Driver.play({ mode = "zen" })
  ui:keys("space x space"):down("left"):frame():send({ type = "close" }):frame()
  ui.app:close()
  local again = Driver.open():click("Continue"):wait(1)
  local resumed = again.app:top()
  t.equal({ resumed.state, resumed.session:state() }, { "paused", play.session:state() })
  again:keys("space escape"):click("Continue later"):click("Continue"):keys("space r")
  t.equal({ saved(), resumed.view.pieces }, { { "quit 4 " }, 3 })
end)

t.test("splits compare each row with the best game", function()
  local mode = t.write(
    "dash.lua",
    [[local row = "####..####"
    return { kind = "mode", extends = "sprint", goal = { lines = 4 },
      start = { queue = { "O", "O" }, board = { row, row, row, row } } }]]
  )
  select(2, games.recorded({ mode = mode }))("hard hard", 120)
  local ui = Driver.play({ mode = mode })
  t.contains(ui:text(), "Best 0:04.00", "0:02.00")
  t.contains(ui:wait(1):keys("space"):text(), "−0.9")
  t.contains(ui:wait(4):keys("space"):text(), "+1.0")
end)

t.test("undo stops the game, redo comes back, and a key plays on without a record", function()
  local ui, play = Driver.play({ mode = games.short_mode() })
  ui:keys("left space"):wait(1):keys("right space")
  local board = play.session:state().board
  ui:keys("ctrl+z ctrl+z"):wait(1)
  t.equal({ play.state, play.view.pieces, play.time }, { "paused", 0, 0 })
  ui:keys("ctrl+y ctrl+shift+z")
  t.equal(play.session:state().board, board)
  ui:keys("ctrl+z space ctrl+y")
  t.equal({ play.view.pieces, play.session:state().board[1] ~= board[1] }, { 2, true })
  t.contains(ui:keys("space"):wait(2):text(), "Sets no record: Rewound")
  t.equal({ saved(), records.games({ best = true, count = 1 }) }, { { "won 3 rewound" }, {} })
end)

t.test("scrubbing moves by time, with keys or the pointer", function()
  local ui, play = Driver.play({ mode = "zen" })
  ui:wait(8):keys("ctrl+left")
  local time = play.time
  ui:keys("ctrl+shift+left ctrl+right")
  t.equal(play.time, time - 285 * 1024)
  ui:click(640, 720 - 58)
  assert(math.abs(play.time - (time + 15 * 1024) / 2) < 2048, play.time)
end)

t.test("looking back over a finished game saves it once; playing on saves another", function()
  local ui = Driver.play({ mode = games.short_mode() })
  ui:keys("space space space ctrl+z ctrl+y enter"):wait(2):keys("ctrl+z ctrl+z r")
  t.equal(saved(), { "won 3 " })
  ui:wait(2):keys("space space space ctrl+z space"):wait(1)
  t.equal(saved(), { "won 3 ", "won 3 ", "won 3 rewound" })
end)

t.test("a key that is held through an undo works, and a released one stays released", function()
  local ui, play = Driver.play({ mode = "zen", queue = { "O", "O", "O" } })
  ui:down("left"):frame():keys("space"):up("left"):keys("space ctrl+z enter"):wait(1)
  t.equal(play.view.piece.cells[1][1], 4)
  ui:keys("space ctrl+z"):down("right"):wait(1)
  t.equal(play.view.piece.cells[1][1], 8)
end)

t.test("records that cannot be written cost a warning, and the game goes on", function()
  t.write("home/records.sqlite", ("junk"):rep(99))
  local ui, play = Driver.play({ mode = games.short_mode() })
  t.contains(ui:keys("space space space"):text(), "could not be saved")
  t.equal({ play.state, #journals.list() }, { "over", 1 })
end)

t.test("the menu shows the best, and the history lists and plays games", function()
  local mode = games.short_mode(nil, "home/mods/short.lua")
  for _, frames in ipairs({ 40, 20, 60 }) do
    games.finish({ mode = mode }, frames)
  end
  local ui = Driver.open()
  ui.app:top():refresh("short")
  t.contains(ui:frame():text(), "Best 0:01.00")
  ui:click("History")
  t.contains(ui:text(), "Short", "0:01.00", "0:02.00", "0:03.00", "Best")
  ui:keys("right down enter"):wait(0.2)
  t.equal(ui.app:top().flags.replay.result.seconds // 1, 1)
  t.equal({ ui:keys("escape").app:top().name, #saved() }, { "history", 3 })
end)

t.test("a game that is reloaded is saved once, marked, and can be rewound", function()
  local mode = games.short_mode()
  local ui, play = Driver.play({ mode = mode })
  ui:keys("space")
  games.short_mode('rank = "time", previews = 2')
  ui:wait(1)
  t.equal({ #play.view.next, saved() }, { 2, {} })
  ui:keys("space ctrl+z ctrl+z space space space")
  games.short_mode('rank = "time", previews = 3')
  ui:wait(1)
  t.equal(saved(), { "won 3 reloaded rewound" })
end)

t.test("a match against a bot can be rewound, and its replay watched", function()
  local ui, play = Driver.play({ mode = "marathon", match = "versus" })
  ui:wait(3):keys("space"):wait(3):keys("space ctrl+z")
  local before = play.view.match.players[2].view.pieces
  ui:keys("enter"):wait(4)
  assert(play.view.match.players[2].view.pieces > before)
  ui:keys("escape"):click("Back to menu")
  t.equal(saved(), { "quit 1 match rewound" })
  ui.app:push("replay", records.replay(1))
  t.equal(ui:wait(1):keys("end").app:top().session:state(), play.session:state())
end)

t.test("a match is continued with its bot, or with its second person", function()
  local setup = { mode = "zen", match = "versus" }
  local ui, play = Driver.play(setup, { bots = { { id = "greedy", options = { speed = 4 } } } })
  ui:wait(2):keys("space"):send({ type = "close" }):frame().app:close()
  local before = play.view.match.players[2].view.pieces
  ui = Driver.open():click("Continue"):keys("enter"):wait(2)
  assert(ui.app:top().view.match.players[2].view.pieces >= before + 6)
  t.contains(ui:text(), "Greedy")
  ui:keys("escape"):click("Back to menu")
  t.equal(saved(), { "quit 1 match" })
  Driver.play(setup, { second = "keyboard" }):keys("w"):send({ type = "close" }):frame().app:close()
  ui = Driver.open():click("Continue"):keys("enter up"):wait(1)
  t.equal(ui.app:top().view.match.players[2].view.pieces, 1)
end)

t.test("several unfinished games are listed, to continue or give up", function()
  for _, mode in ipairs({ "zen", "ultra", "sprint" }) do
    select(2, games.recorded({ mode = mode }))("hard"):suspend()
  end
  local ui = Driver.open():click("Continue"):keys("down enter")
  t.equal({ saved(), records.games({ count = 1 })[1].mode }, { { "quit 1 " }, "sprint" })
  t.equal(ui:keys("down enter").app:top().session.info.id, "zen")
end)

t.test("the menu names an unfinished game in the player's language", function()
  local mode =
    games.short_mode('translations = { ja = { Short = "短い" } }', "home/mods/short.lua")
  select(2, games.recorded({ mode = mode }))("hard"):suspend()
  local ui = Driver.open()
  ui.app:set("language", "ja")
  t.defer(function()
    require("ui.text.strings").use("en")
  end)
  ui:frame().app:top():refresh()
  t.equal(ui.app:top().screens.rows[2].detail, "短い")
end)

t.test("Esc after an undo opens the pause menu, and keeps what can be redone", function()
  local ui, play = Driver.play({ mode = "zen" })
  ui:keys("space space ctrl+z escape")
  t.equal({ play.dialog.name, play.view.pieces }, { "pause", 1 })
  t.equal(ui:keys("ctrl+y") and play.view.pieces, 2)
end)

t.test("ending again and again after undos keeps the first result and the last", function()
  local ui = Driver.play({ mode = games.short_mode() })
  ui:keys("space space space ctrl+z space ctrl+z space ctrl+z space")
  t.equal(saved(), { "won 3 ", "won 3 rewound" })
end)

t.test("a match's time is that of all its rounds, and the history says it in words", function()
  local setup = { mode = "marathon", match = "versus", rounds = 2, rotation = "srs_plus" }
  local recorder, press = games.recorded(setup)
  while not recorder.outcome do
    press("hard")
  end
  assert(math.abs(recorder.outcome.game.seconds - recorder.session.time / 1024 / 60) < 0.5)
  local ui = Driver.open("history")
  t.contains(ui:text(), "Versus SRS+", "RESULT", "Lost")
  select(2, games.recorded({ mode = "marathon", options = { lines = 200 } }, { "bot" }))("hard"):quit()
  ui.app:top():enter()
  t.contains(ui:frame():text(), "Lines 200", "Given up, Bot")
end)

t.test("a game that a script's error stops is saved and recorded, and can be watched", function()
  local fields = 'on_lock = function(game) if game.pieces == 3 then error("oops") end end'
  local path = t.folder .. "/a.replay"
  local ui, play = Driver.play({ mode = games.short_mode(fields) }, { record = path })
  ui:keys("space space space")
  t.equal(play.state, "failed")
  ui.app:close()
  t.equal(saved(), { "quit 2 failed" })
  local watching = Driver.open("replay", replays.read(path)):wait(2)
  t.equal({ watching.app:top().state, watching.app:top().view.pieces }, { "paused", 2 })
  t.contains(watching:text(), "short.lua:1: oops")
end)

t.test("a game that failed is kept if the mended script plays it another way", function()
  local fields = 'on_lock = function(game) if game.pieces == 3 then error("oops") end end'
  local ui, play = Driver.play({ mode = games.short_mode(fields) })
  ui:keys("space space space")
  games.short_mode("board = { width = 6 }")
  for _ = 1, 200 do
    if play.state == "failed" then ui:wait(0.05) end
  end
  t.equal({ play.view.width, saved() }, { 6, { "quit 2 reloaded failed" } })
end)
