-- A TETR.IO replay in the window.
local Driver = require("support.ui")
local Ghost = require("host.play.ghost")
local Session = require("host.game.session")
local core = require("luamino.core")
local live_queries = require("host.search.live_queries")
local t = require("support.test")
local tetrio = require("host.replay.tetrio")
local ttr = require("support.ttr")

local function drop(game, ui)
  ui = (ui or Driver.open()):send({ type = "drop", path = t.write("game.TTR", ttr.text(game)) })
  local play = ui:frame().app:top()
  while not play.game.playback.is_loaded do
    ui:frame()
  end
  return ui, play
end

t.test("it can be taken over, with TETR.IO's pieces, the coach and the solver", function()
  local ui = drop({ keys = "5 hard", frame = 60, stats = { piecesplaced = 1, lines = 0 } })
  assert(not ui:wait(0.5):text():find("does not end"))
  local session = ui:keys("t").app:top().session
  t.equal(session:state().next, { "I", "L", "S", "T", "Z" })
  t.equal(
    { live_queries.fits(session, "finesse"), live_queries.fits(session, "solver") },
    { true, true }
  )
end)

t.test("one that ends differently warns of it", function()
  t.contains(drop({ keys = "5 hard" }):text(), "does not end as its game did", "pieces (1 here")
end)

t.test("the solver follows a replay as it is watched", function()
  local options = { seed = 1, boardwidth = 4, g = 0 }
  local ui, play = drop({
    keys = "99 hard",
    frame = 120,
    options = options,
    stats = { piecesplaced = 1, lines = 0 },
  })
  local feature = play.features.named.perfect_clear
  local function answer(keys)
    ui:keys(keys):frame()
    while feature.is_stale or feature.solver.state == "searching" do
      ui:frame()
    end
    return feature.solver.steps[1] and feature.solver.steps[1].name
  end
  local first = answer("space f6")
  t.contains(ui:text(), "Possible")
  assert(answer("end") ~= "O")
  t.equal(answer("home"), first)
end)

t.test("the coach shows a replay's faults as they are made", function()
  local ui = Driver.open()
  ui.app:set("finesse", true)
  local keys = "9 hard 12 left 14 hard 40 left 42 right 50 hard"
  drop({ keys = keys, frame = 200, stats = { piecesplaced = 3, lines = 0 } }, ui)
  local feature = ui.app:top().features.named.finesse
  ui:wait(0.5)
  t.equal({ feature.finesse.judged, feature.finesse.faults }, { 1, 0 })
  t.contains(ui:wait(0.6):text(), "Hard drop")
  t.equal(feature.finesse.faults, 2)
  t.equal({ ui:keys("home") and feature.finesse.faults, feature.tip }, { 0 })
end)

t.test("a timed one is raced by score, and one with a goal of rows by rows", function()
  for objective, expected in pairs({ timed = { -1, "score" }, lines = { 0, "lines" } }) do
    local options = { objective_type = objective, objective_time = 9000, objective_count = 40 }
    local replay = tetrio.convert(ttr.text({ keys = "5 hard", frame = 60, options = options }))
    local ui, play = Driver.play(Ghost.race(replay, true))
    ui:wait(0.5)
    local lead, measure = play.features.named.ghost.ghost:lead(play.view, play.session.info)
    t.equal({ math.max(lead, -1), measure }, expected)
  end
end)

t.test("its attack is counted", function()
  local board = { "####..####", "####..####", "#########." }
  local session <close> = Session.new({ mode = "tetrio", seed = 1, board = board, queue = { "O" } })
  session:input(20 * core.FRAME, "hard", true)
  session:advance(30 * core.FRAME)
  t.equal({ session:state().lines, session:state().attack }, { 2, 1 })
end)

t.test("History gives one that was taken over a label in words", function()
  local ui = drop({ keys = "5 hard", frame = 60, stats = { piecesplaced = 1, lines = 0 } })
  local play = ui:wait(0.5):keys("t"):wait(2).app:top()
  while play.state ~= "over" do
    ui:keys("space"):wait(0.2)
  end
  ui:wait(2)
  t.contains(Driver.open("history"):text(), "TETR.IO rules", "Custom rules")
end)
