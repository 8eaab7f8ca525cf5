--- Hot reload and the debug overlay, in the window.
local Driver = require("support.ui")
local core = require("luamino.core")
local edit = require("support.edit")
local modules = require("ui.features.reload.modules")
local t = require("support.test")

local function play_mine(body)
  return Driver.play({ mode = edit.mode(body), queue = { "I", "T", "O" } })
end

--- Lets a save be noticed, and a reload finish however slow the machine is.
local function settle(ui, play)
  ui:wait(0.05)
  while play.features.named.reload.began do
    ui:frame()
  end
  return ui:frame()
end

t.test("a running game goes on under the saved rules, and sets no record", function()
  local ui, play = play_mine("")
  ui:keys("left space")
  edit.mode("title = 'Second draft'")
  t.contains(settle(ui, play):text(), "Second draft", "replayed")
  t.equal({ play.state, play.unranked, play.view.pieces }, { "running", "reloaded", 1 })
  edit.mode("board = { width = 14 }")
  t.contains(settle(ui, play):text(), "Placement 1 would change")
  t.equal(ui:keys("space") and play.session:state().board[3], "..IIII........")
  ui:keys("r")
  t.equal({ play.unranked, play.view.width, play.view.rows }, { nil, 14, {} })
end)

t.test("a reloaded or stepped game that is won is no personal best, and a plain one is", function()
  local ui, play = Driver.play({ mode = edit.mode("goal = { pieces = 2 }") })
  local function win()
    ui:keys("space space"):wait(1)
    local best = play.game.saving.recorder.outcome.is_best
    ui:keys("r"):wait(1.6)
    return best
  end
  edit.mode("goal = { pieces = 2 }, previews = 2")
  settle(ui, play)
  t.equal(win(), false)
  ui:keys("f3 f4 f4 f5")
  t.equal(win(), false)
  t.equal(win(), true)
end)

t.test("undo works before a reload, after one, and before a step", function()
  local ui, play = play_mine("")
  ui:keys("space left space ctrl+z")
  edit.mode("board = { width = 12 }")
  settle(ui, play):keys("enter space right space ctrl+z f3 f4 left space")
  t.equal(play.session:state().board, {
    "....OO......",
    "....OO......",
    ".....T......",
    "....TTT.....",
    "...IIII.....",
  })
end)

t.test("an error shows over the stopped game, and a good save resumes it", function()
  local ui, play = play_mine("")
  ui:keys("space")
  edit.mode("title = = 1")
  t.contains(settle(ui, play):text(), "mine.lua:2: unexpected symbol")
  t.equal(play.state, "failed")
  edit.mode("on_hold = function() print('about to') error('no holding') end")
  settle(ui, play):keys("f3 c")
  t.contains(play.dialog.message, "mine.lua:2: no holding")
  t.contains(ui:text(), "about to")
  edit.mode("")
  settle(ui, play)
  t.equal({ play.state, play.view.pieces, play.view.hold.name }, { "running", 1, "T" })
end)

t.test("while the author is in the editor, the board shows and waits", function()
  local ui, play = play_mine("")
  ui:send({ type = "focus", focused = false }):frame()
  edit.mode("previews = 1")
  t.contains(settle(ui, play):text(), "Paused. Press Enter")
  t.equal({ play.state, play.dialog, #play.view.next }, { "paused", nil, 1 })
  ui:send({ type = "focus", focused = true }):keys("space")
  t.equal({ play.state, play.view.pieces }, { "running", 0 })
end)

t.test("the debug overlay shows output, timers and the last kick, and steps frames", function()
  local ui, play = play_mine("on_turn = function(_, turn) print('turned', turn.to) end")
  ui:keys("f4 f3 x")
  t.contains(ui:text(), "turned  1", "0>1 · #1 · (0, 0)")
  t.equal({ play.state, play.unranked }, { "running" })
  ui:keys("f4 f4")
  local time, left = play.time, play.view.piece.cells[1][1]
  ui:wait(0.3):down("left"):frame():keys("f4 f4 f4")
  t.equal({ play.time, play.view.piece.cells[1][1] }, { time + 3 * core.FRAME, left - 1 })
  t.contains(ui:text(), "7.00 Auto-repeat")
  ui:keys("shift+f4")
  t.equal({ play.time, play.unranked }, { time + 13 * core.FRAME, "stepped" })
  ui:up("left"):keys("f5 f3")
  t.equal({ play.state, ui:find("Auto-repeat") }, { "running" })
end)

t.test("a saved theme is put in force, and a faulty one pauses the game", function()
  local function save_theme(body)
    edit.save("home/mods/look.lua", ('return { kind = "theme",\n%s }'):format(body))
  end
  save_theme("radius = 3")
  t.write("home/settings.txt", "theme = look")
  local ui, play = play_mine("")
  save_theme("radius = 'round'")
  t.contains(ui:wait(0.1):last_toast(), "look.lua:2:")
  t.equal(play.state, "paused")
  save_theme("radius = 9")
  ui:wait(0.1)
  t.equal({ require("ui.look.theme").radius, play.state, play.unranked }, { 9, "running" })
end)

t.test("a saved bot takes over the game, and a broken one stops it", function()
  local function save_bot(body)
    return edit.save("bot.lua", ('return { kind = "bot", extends = "greedy",\n%s }'):format(body))
  end
  local ui, play = Driver.play({ mode = "zen" }, { bots = { { id = save_bot("title = 'One'") } } })
  save_bot("title = = 1")
  t.contains(settle(ui, play) and play.dialog.message, "bot.lua:2:")
  save_bot("title = 'Two'")
  settle(ui, play)
  t.equal({ play.state, play.game.bots.boards[1].title }, { "running", "Two" })
end)

t.test("a match starts anew under saved rules", function()
  local ui, play = Driver.play({ mode = edit.mode(""), match = "versus" })
  edit.mode("board = { width = 8 }")
  settle(ui, play)
  t.equal({ play.state, play.view.width, play.time < 0 }, { "running", 8, true })
end)

t.test("every file of the interface can be reloaded under a running game", function()
  local ui, play = play_mine("")
  local names, undo = {}, {}
  for name in pairs(package.loaded) do
    names[#names + 1] = name:match("^ui%..*")
  end
  t.defer(function()
    modules.revert(undo)
  end)
  for _, name in ipairs(names) do
    modules.reload(name, package.searchpath(name, package.path), undo)
  end
  ui.app.features.named.reload:refresh()
  t.contains(ui:keys("space escape"):text(), "Paused")
  t.equal({ play.view.pieces, ui.app.warnings }, { 1, 0 })
  t.contains(ui:click("Back to menu"):text(), "Marathon")
end)

t.test("a mod's screen that is open is reloaded", function()
  local function save_screen(word)
    local script = 'return { kind = "screen", on_draw = function(_, c) c:text("%s", 9, 9) end }'
    edit.save("home/mods/page.lua", script:format(word))
  end
  save_screen("before")
  t.write("home/settings.txt", "screens = page")
  local ui = Driver.open()
  ui.app:push("mod page")
  t.contains(ui:frame():text(), "before")
  save_screen("after")
  t.contains(ui:wait(0.1):text(), "after")
end)

t.test("mods appear in the menu when dropped or put in the folder", function()
  local ui = Driver.open()
  ui:drop(edit.mode("title = 'Dropped'"))
  t.contains(ui:text(), "Installed Dropped")
  t.equal(ui.app:top().mode, "mine")
  edit.mode("title = 'Copied in'", "home/mods/pack/modes/one.lua")
  t.contains(ui:wait(0.1):text(), "Copied in")
  edit.mode("title = 'Beside it'", "home/mods/pack/modes/two.lua")
  t.contains(ui:wait(0.1):keys("down down"):text(), "Beside it")
  edit.mode("gravty = 1", "home/mods/pack/modes/two.lua")
  t.contains(ui:wait(0.1):last_toast(), "two.lua:2:")
  t.contains(ui:drop(edit.mode("title = = 1", "bad.lua")):last_toast(), "bad.lua:2:")
  t.equal(ui:keys("enter").app:top().session.info.title, "Copied in")
end)
