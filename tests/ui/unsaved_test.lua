--- Work that has not been saved as a mod is there in the next run.
local Driver = require("support.ui")
local msgpack = require("host.base.msgpack")
local t = require("support.test")

local function draw_set(ui)
  return ui:click("Start a new set"):keys("space up space right space enter")
end

local function names(ui)
  local found = {}
  for i, piece in ipairs(ui.app:top().tester.pieces) do
    found[i] = piece.name .. #piece.states[1]
  end
  return table.concat(found, " ")
end

t.test("a new set outlasts quitting, until it is saved", function()
  draw_set(Driver.open("lab")).app:close()
  local ui = Driver.open("lab")
  t.contains(ui:text(), "My pieces *")
  t.equal(names(ui), "A3")
  ui:keys("ctrl+s enter").app:close()
  t.equal(Driver.open("lab").app:top().sets.edits, {})
end)

t.test("edits outlast a crash, and the mod that they started from", function()
  local set = '{ { name = "a", shape = "#" }, { name = "b", shape = "##", weight = 2 } }'
  local path =
    t.write("home/mods/mine.lua", ('return { kind = "pieces", pieces = %s }'):format(set))
  local ui = Driver.open("lab"):send({ type = "drop", path = path }):frame()
  ui:click("Remove this piece"):wait(1.2)
  os.remove(path)
  local next_run = Driver.open("lab")
  t.equal(names(next_run), "b2")
  t.equal(next_run.app:top().sets.edits, ui.app:top().sets.edits)
end)

t.test("a piece that is being drawn outlasts quitting, unless it was cancelled", function()
  Driver.open("lab"):click("Start a new set"):keys("space escape").app:close()
  local ui = Driver.open("lab")
  ui.app:top():change_piece()
  ui:frame().app:close()
  ui = Driver.open("lab")
  t.equal(ui.app:top().sets.edits, {})
  ui:click("Start a new set"):keys("space up space").app:close()
  t.equal(names(Driver.open("lab")), "A2")
end)

t.test("discarding takes two presses, and lasts", function()
  local ui = Driver.open("lab"):click("Remove this piece")
  ui.app:top():discard()
  t.equal(#ui.app:top().tester.pieces, 6)
  ui:wait(1.2).app:top():discard()
  ui.app:close()
  t.equal(#Driver.open("lab").app:top().tester.pieces, 7)
end)

t.test("two copies that run at once both keep their sets", function()
  local first, second = Driver.open("lab"), Driver.open("lab")
  draw_set(first).app:close()
  second:click("Remove this piece").app:close()
  t.equal(Driver.open("lab").app:top().sets:edited(), { "", "tetrominoes" })
end)

t.test("the board editor's position outlasts quitting", function()
  local ui = Driver.open("editor")
  local position = { board = { "T.........", "LL..S....Z" }, queue = { "I", "O" }, hold = "J" }
  ui.app:top().draft:load(position)
  ui.app:close()
  local editor = Driver.open("editor").app:top()
  t.equal(editor.draft:situation(editor.info), position)
end)

t.test("a position from elsewhere takes the editor's place only if it is changed", function()
  local function board(ui)
    local editor = ui.app:top()
    return editor.draft:situation(editor.info).board
  end
  local ui, other = Driver.open("editor"), { situation = { board = { "ZZ........" } } }
  ui.app:top().draft:load({ board = { "T........." } })
  ui.app:push("editor", other)
  t.equal(board(ui:frame():keys("escape")), { "T........." })
  ui.app:push("editor", other)
  local changed = board(ui:frame():keys("tab up space"))
  t.equal({ #changed, board(ui:keys("escape escape")) }, { 2, changed })
  t.equal(board(ui:keys("ctrl+z")), { "T........." })
  ui:keys("ctrl+y").app:close()
  t.equal(board(Driver.open("editor")), changed)
end)

t.test("a custom game's choices outlast quitting", function()
  local ui = Driver.open("custom"):keys(("left down "):rep(20))
  local choices = ui.app:top().choices
  t.equal({ choices.lock, choices.ghost }, { math.huge, false })
  ui.app:close()
  t.equal(Driver.open("custom").app:top().choices, choices)
end)

for cause, bytes in pairs({
  newer = msgpack.encode({ version = 2 }),
  damaged = msgpack.encode({ version = 1, pieces = { x = { 7 } } }),
  ["it is damaged"] = "junk",
}) do
  t.test(("a file of which the message says '%s' is left alone"):format(cause), function()
    local path = t.write("home/unsaved.work", bytes)
    local ui = draw_set(Driver.open("lab"))
    t.contains(ui.app.toasts.shown[1].text, "unsaved.work: ", cause)
    ui.app:close()
    t.equal(t.read(path), bytes)
  end)
end
