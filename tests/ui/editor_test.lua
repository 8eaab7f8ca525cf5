local Driver = require("support.ui")
local board = require("ui.playfield.board")
local fumen = require("host.fumen")
local t = require("support.test")
local window = require("luamino.window")

--- With no display there is no clipboard, so the test holds one.
local function clipboard(text)
  local held, get, set = { text = text }, window.clipboard, window.set_clipboard
  function window.clipboard()
    return held.text
  end
  function window.set_clipboard(copied)
    held.text = copied
  end
  t.defer(function()
    window.clipboard, window.set_clipboard = get, set
  end)
  return held
end

local function drag(ui, from, to, button)
  local well = ui.app:top().canvas.well
  local function at(event, cell)
    local x, y = board.place(well, cell[1], cell[2])
    ui:point(event, x + 3, y + 3)
  end
  at({ type = "button", button = button or "left", down = true }, from)
  at({ type = "pointer" }, to)
  at({ type = "button", button = button or "left", down = false }, to)
end

local function situation(ui)
  local editor = ui.app:find("editor")
  return editor.draft:situation(editor.info)
end

t.test("the pointer paints and erases, and undo takes back a stroke", function()
  local ui = Driver.open("editor")
  drag(ui, { 0, 0 }, { 8, 0 })
  drag(ui, { 2, 0 }, { 3, 0 }, "right")
  t.equal(situation(ui).board, { "##..#####." })
  t.equal(situation(ui:keys("ctrl+z")).board, { "#########." })
  t.equal(situation(ui:keys("ctrl+y")).board, { "##..#####." })
end)

t.test("keys alone make a position, and another mode starts from it", function()
  local ui = Driver.open("editor")
  ui:keys("tab space left"):type("t"):keys("space tab down down"):type("io?z")
  ui:keys("backspace down right up up left")
  local editor = ui.app:top()
  local state = ui:click("Play from here"):wait(2).app:top().session:state()
  t.equal({ state.board, state.piece.name, state.next[1] }, { { "#........T" }, "I", "O" })
  t.equal(
    { state.hold, state.mode, state.mode ~= "zen" },
    { editor.info.pieces[1], editor.info.id, true }
  )
end)

t.test("every mode starts from the editor", function()
  local start = { board = { "T.......##" }, queue = { "T", "I" }, hold = "O" }
  local ui = Driver.open("editor", { situation = start }):keys("down")
  for _ in ipairs(ui.app:top().modes) do
    ui:keys("right").app:top():play()
    local play = ui:frame().app:top()
    t.equal({ play.name, play.state }, { "play", "running" })
    ui.app:pop()
  end
end)

t.test("a pasted fumen opens at its first page, and the position copies back", function()
  local position = { board = { "JJ..######" }, queue = { "T", "I" }, hold = "S" }
  local held = clipboard(
    "https://example.org/?" .. fumen.encode({ { comment = "Hello" }, fumen.page(position) })
  )
  local ui = Driver.open():keys("ctrl+v")
  t.contains(ui:text(), "Board editor", "Hello")
  t.equal(situation(ui:keys("down right ctrl+c")), position)
  t.equal(fumen.position(fumen.decode(held.text), 1), position)
  held.text = "v115@vh"
  t.contains(ui:keys("ctrl+v"):text(), "cut short")
  held.text = "shopping list"
  t.contains(ui:keys("ctrl+v"):text(), "no fumen")
  t.equal(situation(ui), position)
end)

t.test("a fumen's pages show their piece and their total", function()
  local o = { name = "O", cells = { { 0, 0 }, { 0, 1 }, { 1, 0 }, { 1, 1 } } }
  clipboard(fumen.encode({ { comment = "Empty" }, { piece = o }, { comment = "Last" } }))
  local ui = Driver.open():keys("ctrl+v")
  local editor = ui.app:top()
  t.contains(ui:text(), "Page 1 of 3")
  t.equal(editor.canvas.piece, nil)
  t.contains(ui:keys("down right"):text(), "Page 2 of 3")
  t.equal({ editor.canvas.piece, situation(ui).board }, { o, {} })
  ui:click("Clear"):text()
  t.equal(editor.canvas.piece, nil)
end)

t.test("a game's position, or all of it, can be copied or edited", function()
  local held = clipboard()
  local ui, play = Driver.play({ mode = "marathon", queue = { "I", "O", "T", "S" } })
  ui:keys("space c ctrl+c")
  local copied = fumen.position(fumen.decode(held.text), 1)
  t.equal({ copied.board, copied.hold, copied.queue[1] }, { { "...IIII..." }, "O", "T" })
  t.equal(situation(ui:keys("ctrl+e")), copied)
  ui:keys("escape escape"):wait(1.6):keys("space ctrl+shift+c")
  t.equal({ #fumen.decode(held.text), play.view.pieces }, { 3, 2 })
end)

t.test("a click on the queue only focuses it, and a game leads back to the editor", function()
  local ui = Driver.open("editor"):click("Queue"):click("Queue"):type("t")
  t.equal(situation(ui).queue, { "T" })
  ui:click("Play from here"):keys("escape"):click("Back to the editor")
  t.equal(ui.app:top().name, "editor")
end)

t.test("what was drawn is still there after a visit to the menu", function()
  local ui = Driver.open("editor"):keys("tab space escape escape"):click("Board editor")
  t.equal(ui.app:top().draft:get(0, 0), "#")
end)
