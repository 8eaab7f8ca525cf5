local Driver = require("support.ui")
local Session = require("host.game.session")
local older = require("support.older")
local replays = require("host.replay")
local system = require("luamino.system")
local t = require("support.test")

local TWO_ROWS = { "######....", "######...." }

local function await_answer(ui)
  for _ = 1, 3000 do
    if not ui:frame():text():find("Searching") then return ui:text() end
    system.sleep(10000000)
  end
  error("the search did not end")
end

t.test("faults are always counted, and shown with the shorter inputs once asked for", function()
  t.write("home/settings.txt", "finesse = off\n")
  local ui, play = Driver.play({ mode = "zen", queue = { "O", "O", "O" } })
  assert(not ui:keys("left right space"):text():find("Finesse"))
  ui:keys("escape"):click("Finesse faults")
  ui:keys("escape"):wait(1.6)
  assert(not ui:keys("right space"):text():find("Finesse"))
  t.contains(ui:keys("left left left left space"):text(), "Finesse faults: 5", "Hold left")
  assert(not ui:wait(5):text():find("Finesse"))
  while play.state == "running" do
    ui:keys("space")
  end
  t.contains(ui:wait(2):text(), "Finesse faults")
end)

t.test("F6 shows a perfect clear, follows it, and counts as a hint", function()
  local ui, play = Driver.play({ mode = "zen", board = TWO_ROWS, queue = { "T", "O", "O" } })
  t.contains(await_answer(ui:keys("f6")), "Possible: O O", "Hold first")
  t.equal(play.unranked, "hints")
  t.contains(await_answer(ui:keys("c right right space")), "Possible: O")
  local solver = play.features.named.perfect_clear.solver
  t.equal(solver:cells(solver.steps[1]), { { 8, 0 }, { 8, 1 }, { 9, 0 }, { 9, 1 } })
  assert(not ui:keys("f6"):text():find("Possible"))
end)

t.test("it says when there is none, and looks again after a restart", function()
  local board = { "#########.", ".#########" }
  local ui = Driver.play({ mode = "zen", seed = 1, board = board })
  ui:keys("space space space space space space")
  t.contains(await_answer(ui:keys("f6")), "Not possible")
  t.contains(await_answer(ui:keys("r"):wait(2)), "ossible")
end)

t.test("a game of colours is offered neither the solver nor finesse", function()
  t.write("home/settings.txt", "finesse = on\n")
  local ui, play = Driver.play({ mode = t.root .. "/examples/pairs.lua" })
  t.contains(ui:keys("f6").app.toasts.shown[1].text, "does not understand")
  local shown = ui:keys("left right left right space"):text() .. ui:keys("escape"):text()
  assert(not (shown:find("Finesse") or shown:find("Solver") or play.unranked == "hints"))
end)

t.test("the solver switches off when the rules stop being what it assumes", function()
  local path = t.write(
    "mode.lua",
    [[return { kind = "mode", steps = { resolve = function(game, inherited, lock)
    if game.presses == 0 then return inherited(game, lock) end end } }]]
  )
  local ui = Driver.play({ mode = path, board = TWO_ROWS, queue = { "O", "O" } })
  t.contains(await_answer(ui:keys("f6")), "Possible: O O")
  t.contains(ui:keys("space"):frame().app.toasts.shown[1].text, "does not understand")
  assert(not ui:text():find("ossible"))
end)

local function two_squares()
  return { mode = "zen", seed = 1, board = TWO_ROWS, queue = { "O", "O", "O" } }
end

--- Watches a replay once `change` has had it, and takes it over at its start.
local function take_over(change)
  local session <close> = Session.new(two_squares())
  session:advance(1)
  local ui = Driver.open("replay", change(replays.capture(session)))
  while not ui.app:top().game.playback.is_loaded do
    ui:frame()
  end
  return ui:keys("t"), ui.app:top()
end

t.test(
  "the solver and finesse work after Take over of an older game, which still verifies",
  function()
    t.write("home/settings.txt", "finesse = on\n")
    local ui, play = take_over(older.rename_engine)
    t.contains(await_answer(ui:keys("enter f6")), "Possible: O O")
    t.contains(ui:keys("f6 right right space left right space"):text(), "Finesse faults: 2")
    assert(not play.session.sources.grows)
    t.equal(replays.verify(replays.capture(play.session)):state().pieces, 2)
  end
)

t.test("the solver works after Continue", function()
  local ui = Driver.play(two_squares())
  ui:keys("right right space escape"):click("Continue later"):click("Continue")
  t.contains(await_answer(ui:keys("f6")), "Possible: O")
end)

t.test("a game whose engine played differently says that it has no solver", function()
  local ui = take_over(older.change_engine)
  t.contains(
    ui:keys("f6").app.toasts.shown[1].text,
    "no solver or finesse",
    "Editing this position"
  )
  assert(not ui:find("Searching"))
end)
