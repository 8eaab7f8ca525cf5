local Driver = require("support.ui")
local draw = require("luamino.draw")
local older = require("support.older")
local strings = require("ui.text.strings")
local t = require("support.test")

local TOP_OUT = ("space "):rep(14)

local function boards(play)
  local players = play.session:state().match.players
  return players[1], players[2]
end

local function pad(ui, number, control)
  for _, value in ipairs({ 1, 0 }) do
    ui:send({ type = "pad", pad = number, control = control, value = value }):frame()
  end
end

t.test("the set-up screen starts a match against a bot, which is played to its results", function()
  local ui = Driver.open("versus")
  ui:frame():keys("down down right right right right up up enter"):wait(1)
  t.contains(ui:text(), "Round 1", "You", "Beam")
  local play = ui.app:top()
  ui:wait(2.6):keys("left space")
  local mine, its = boards(play)
  t.equal({ mine.pieces, its.pieces, play.unranked }, { 1, 4, "match" })
  t.contains(ui:keys(TOP_OUT):wait(0.5):text(), "Out", "Win")
  t.contains(ui:wait(1.5):text(), "Round 2")
  ui:wait(1.5):keys(TOP_OUT):wait(2)
  t.contains(ui:text(), "Beam wins", "0 – 2")
  ui:click("Watch"):wait(0.5):keys("end"):wait(0.1)
  t.equal(ui.app:top().session:state(), play.session:state())
  t.contains(ui:text(), "Player 1", "Beam", "Win")
  ui:keys("escape r"):wait(2.1)
  t.equal({ play.view.match.round, select(2, boards(play)).pieces }, { 1, 1 })
end)

t.test("keys do nothing while bots play every board, and a pause stops them", function()
  local ui, play = Driver.play({ mode = "zen" }, { bots = { { id = "greedy" } } })
  ui:keys("space space space"):wait(1.1)
  t.equal({ play.view.pieces, play.unranked }, { 3, "bot" })
  ui:keys("escape"):wait(1)
  t.equal(play.view.pieces, 3)
  ui:keys("escape ctrl+z ctrl+z")
  t.equal(play.view.pieces, 1)
  play.game:resume()
  t.equal(ui:wait(1.1) and play.view.pieces, 4)
end)

t.test("two people share the keyboard, with keys that they can change", function()
  t.write("home/settings.txt", "keys.p2.hard = p")
  local ui, play = Driver.play({ mode = "zen", match = "versus" }, { second = "keyboard" })
  ui:keys("w w p space up r")
  local first, second = boards(play)
  t.equal({ first.pieces, second.pieces }, { 2, 1 })
  ui:down("left"):frame():keys("escape"):up("left"):keys("escape"):wait(2)
  t.equal(select(2, boards(play)).piece.cells[1][1], second.piece.cells[1][1] - 1)
  t.equal(boards(play).piece.cells[1][1], first.piece.cells[1][1])
end)

t.test("the keys for two are bound on a screen of their own", function()
  local ui = Driver.open("versus_keys", "zen")
  ui:frame():keys("enter q")
  t.equal(ui.app.settings:get("keys.p1.left"), { "a", "q" })
end)

t.test("one gamepad is player 2's, and of two each has one", function()
  local ui, play = Driver.play({ mode = "zen", match = "versus" }, { second = "gamepad" })
  ui:send({ type = "pad_link", pad = 1, connected = true, mapped = true, guid = "" })
    :keys("space space")
  pad(ui, 1, "dpad_up")
  ui:send({ type = "pad_link", pad = 2, connected = true, mapped = true, guid = "" })
  pad(ui, 1, "dpad_up")
  pad(ui, 2, "dpad_up")
  local first, second = boards(play)
  t.equal({ first.pieces, second.pieces }, { 3, 2 })
end)

t.test("an outside bot's forfeit is shown", function()
  local ui, play = Driver.play({ mode = "zen" }, { bots = { { command = "exit 4" } } })
  for _ = 1, 2000 do
    if ui:frame():text():find("forfeits") then break end
    require("luamino.system").sleep(5000000)
  end
  t.contains(ui:text(), "exited with status 4")
  t.equal(play.view.reason, "forfeit")
end)

t.test("hints show a move for each piece, change nothing, and make the game practice", function()
  local setup = {
    mode = "zen",
    seed = 1,
    board = { "#.........", "######..##", "######..##" },
    queue = { "S", "O", "I" },
  }
  local ui, play = Driver.play(setup)
  local hash, hints = play.session:state().hash, play.features.named.hints
  t.equal(play.unranked, nil)
  ui:keys("f8"):wait(0.1)
  local advice, o = hints.bot_hints.advice, play.view.next[1].cells[1][3]
  table.sort(advice.cells, function(a, b)
    return a[1] * 10 + a[2] < b[1] * 10 + b[2]
  end)
  local cells = { { 6, 0, o }, { 6, 1, o }, { 7, 0, o }, { 7, 1, o } }
  t.equal(advice, { cells = cells, hold = true, spin = "none" })
  t.contains(ui:text(), "Hold first")
  t.equal({ play.session:state().hash, play.unranked }, { hash, "hints" })
  t.equal(ui:keys("c"):wait(0.1) and hints.bot_hints.advice.hold, false)
  ui:keys("f8 f8"):wait(0.1)
  t.equal(hints.bot_hints, nil)
end)

t.test("a hint shows each cell of the piece where it would land", function()
  local mode = t.write(
    "marked.lua",
    [[local STAR = luamino.cell({ color = "white" })
    return { kind = "mode", extends = "zen", hold = false, gravity = 0,
      on_spawn = function(game) game.piece.values = { STAR, table.unpack(game.piece.values, 2) } end }]]
  )
  local setup = { mode = mode, queue = { "T" }, board = { "###...####", "####.#####" } }
  local ui, play = Driver.play(setup)
  ui:keys("f8"):wait(0.1)
  local advice = play.features.named.hints.bot_hints.advice
  local piece = ui:keys("x x"):wait(0.1) and play.view.piece
  assert(piece.cells[1][3] ~= piece.cells[2][3])
  for index, cell in ipairs(piece.cells) do
    t.equal(advice.cells[index], { cell[1], cell[2] - piece.ghost, cell[3] })
  end
end)

t.test("a hint follows an undo", function()
  local ui, play = Driver.play({
    mode = "zen",
    seed = 1,
    queue = { "I", "O", "O", "O" },
    board = { "###....###" },
  })
  local hints = play.features.named.hints
  ui:keys("f8"):wait(0.1)
  local first = hints.bot_hints.advice
  ui:keys("left space"):wait(0.1)
  assert(hints.bot_hints.advice ~= first)
  ui:keys("ctrl+z"):wait(0.1)
  t.equal(hints.bot_hints.advice, first)
end)

t.test("a game that is taken over has hints, unless its engine played differently", function()
  local replays = require("host.replay")
  for _, is_old in ipairs({ false, true }) do
    local recorded = require("host.game.session").new({ mode = "zen", seed = 1 })
    recorded:advance(1)
    local change = is_old and older.change_engine or older.rename_engine
    local session = replays.resume(change(replays.capture(recorded)))
    local ui, play = Driver.play({ mode = "zen" }, { take_over = session })
    local text = ui:keys("f8"):wait(0.1):text()
    t.equal(
      { text:find("has no hints") ~= nil, text:find("Hints: Safe") ~= nil },
      { is_old, not is_old }
    )
    t.equal((play.features.named.hints.bot_hints or {}).advice == nil, is_old)
  end
end)

for _, language in ipairs({ "en", "ja", "zh", "ko" }) do
  t.test("a match's text fits a small window in " .. language, function()
    if not draw.load_font("sans-serif"):covers(strings.names[language]) then
      t.skip("there is no font for it")
    end
    t.write("home/settings.txt", "scale = 200%\nlanguage = " .. language)
    local ui = Driver.open("versus"):resize(640, 480)
    ui:frame():keys("down right right right down enter escape up right right up enter"):wait(1.6)
    ui:keys(TOP_OUT):wait(3.2):keys(TOP_OUT):wait(2)
    t.equal(ui.app:top().dialog.name, "results")
    t.equal(ui.overflows, {})
  end)
end

t.test("the opponent can play another mode, and is then a bot that can play it", function()
  local ui = Driver.open("versus")
  local screen = ui:frame().app:top()
  t.contains(ui:text(), "Opponent's mode", "The same")
  screen.chosen.against = "jellies"
  ui:keys("enter"):wait(1)
  t.contains(ui:text(), "You", "General")
  local mine, its = boards(ui.app:top())
  t.equal({ #mine.next, its.next }, { 5, { "pair", "pair" } })
end)

t.test("a cell's mark shows on its ghost and in a hint", function()
  local mode = t.write(
    "m.lua",
    [[return { kind = "mode", gravity = 0, previews = 0, hold = false,
    bot = "general", pieces = { { name = "x", shape = "x",
      cells = { x = luamino.cell({ color = "red", mark = "Q!" }) } } } }]]
  )
  local ui = Driver.play({ mode = mode })
  t.equal(select(2, ui:frame():text():gsub("Q!", "")), 2)
  t.equal(select(2, ui:keys("f8"):wait(0.5):text():gsub("Q!", "")), 3)
end)
