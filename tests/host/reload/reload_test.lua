local Game = require("support.game")
local Reloader = require("host.reload")
local Session = require("host.game.session")
local Sources = require("host.sandbox.sources")
local core = require("luamino.core")
local edit = require("support.edit")
local t = require("support.test")

local function start(body, setup)
  setup = setup or {}
  setup.mode, setup.queue, setup.events = edit.mode(body), setup.queue or "ITOSZLJ", true
  local game = Game.new(setup)
  return game, Reloader.new(game.session)
end

local function reload(reloader, game)
  assert(reloader:poll(), "the save was not noticed")
  local outcome = reloader:step(math.huge)
  if game then game.session = outcome.session or game.session end
  return outcome
end

t.test("a save replays the game under the new rules", function()
  local game, reloader = start("")
  local before = game:play("left hard hold cw hard right"):state()
  assert(not reloader:poll())
  edit.mode("on_lock = function(game) game.score = game.score + 1000 print('locked') end")
  local outcome = reload(reloader, game)
  local after = game:state()
  t.equal({ outcome.how, after.score, #outcome.printed }, { "replayed", before.score + 2000, 2 })
  after.score, after.hash = before.score, before.hash
  t.equal(after, before)
  assert(not reloader:poll())
end)

t.test("a changed placement goes on from the board, queue, hold and counters", function()
  local game, reloader = start("")
  local before = game:play("hard hold left hard"):state()
  edit.mode([[steps = { shift = function(game, shift, n) return shift(game, 2 * n) end },
    on_start = function(game) game.board:set(9, 9, 1) end, start = { hold = "J" }]])
  local outcome = reload(reloader, game)
  local after = game:state()
  t.equal({ outcome.how, outcome.placement }, { "carried", 2 })
  for _, field in ipairs({ "board", "piece", "hold", "next", "score", "pieces" }) do
    t.equal(after[field], before[field], field)
  end
  t.equal(game:left() - 2, game:tap("left"):left())

  before = game:tap("hard"):state()
  edit.mode("steps = { shift = function(game, shift, n) return shift(game, 2 * n) end }")
  t.equal(reload(reloader, game).how, "replayed")
  t.equal(game:state().board, before.board)
end)

t.test("a carried position keeps marks, fits a narrower board, and drops unknown pieces", function()
  local marked = "on_start = function(game) game.board:set(0, 0, luamino.cell({ mark = '*' })) end"
  local game, reloader = start(marked)
  game:play("hold hard")
  edit.mode('board = { width = 5 }, pieces = { pieces = { { name = "O", shape = "#" } } }')
  t.equal(reload(reloader, game).how, "carried")
  local state, view = game:state(), game.session:view()
  t.equal({ state.board, state.piece.name, state.hold }, { { "....T", "#..TT" }, "O" })
  t.equal(view.styles[view.rows[1][1]].mark, "*")
end)

t.test("rules that would have ended the game go on from the position", function()
  local game, reloader = start("")
  local before = game:play("hard hard hard"):state()
  edit.mode("goal = { pieces = 2 }")
  t.equal(reload(reloader, game).placement, 3)
  t.equal({ game:state().status, game:state().board }, { "playing", before.board })
end)

t.test("observed placements give the same outcomes, and are not trusted after an undo", function()
  local game, reloader = start("")
  local function play(actions)
    for _, event in ipairs(game:tap(actions).session:events()) do
      reloader:observe(event)
    end
  end
  play("hard")
  local moment = game.session:snapshot()
  play("left hard")
  game.session:restore(moment)
  play("right hard")
  edit.mode("title = 'After an undo'")
  t.equal(reload(reloader, game).how, "replayed")
  play("left hard")
  edit.mode("title = 'Observed'")
  t.equal(reload(reloader, game).how, "replayed")
  local before = game:state()
  edit.mode("actions = { left = false }")
  t.equal({ reload(reloader, game).placement, game:state().board }, { 3, before.board })
  play("right hard")
  edit.mode("")
  t.equal({ reload(reloader, game).how, game:state().pieces }, { "replayed", 4 })
end)

t.test("a game that is over starts again if a placement changed", function()
  local game, reloader = start("goal = { pieces = 1 }")
  t.equal(game:play("hard"):state().status, "won")
  edit.mode("board = { width = 6 }")
  t.equal(reload(reloader, game).how, "restarted")
  t.equal(game:state().board, {})
end)

t.test("errors name file and line, and the next good save resumes", function()
  local game, reloader = start("")
  local before = game:play("left hard"):state()
  for body, cause in pairs({
    ["title = = 1"] = "unexpected symbol",
    ["on_claer = print"] = "did you mean",
    ["on_lock = function() error('on the way') end"] = "on the way",
    ["on_draw = function() error('in drawing') end"] = "in drawing",
  }) do
    edit.mode(body)
    t.contains(reload(reloader).problem.message, "mine.lua:2:", cause)
    assert(not reloader:poll())
  end
  edit.mode("title = 'Mended'")
  t.equal(reload(reloader, game).session.info.title, "Mended")
  t.equal(game:state(), before)
end)

t.test("the input that met a fault is tried again under the new rules", function()
  local faulty = "on_lock = function(game) assert(game.pieces < 2, 'second') end"
  local game, reloader = start(faulty)
  t.fails(function()
    game:tap("hard"):to(5):tap("left hard")
  end, "second")
  edit.mode(faulty .. " -- not yet")
  t.contains(reload(reloader).problem.message, "mine.lua:2:", "second")
  edit.mode("")
  t.equal(reload(reloader, game).how, "replayed")
  t.equal(game:state().pieces, 2)
  t.equal(game:tap("hard"):state().pieces, 3, "the key is no longer held")
end)

t.test("a fault of a timer is mended too", function()
  local game, reloader = start("on_frame = function(game) assert(game.frame < 50) end")
  t.fails(function()
    game:tap("hard"):to(40):to(60)
  end, "mine.lua:2:")
  edit.mode("")
  t.equal(reload(reloader, game).how, "replayed")
  t.equal(game:to(60):state().pieces, 1)
end)

t.test("modules, piece sets, assets and files that were missing all count", function()
  edit.save("helper.lua", "return 'One'")
  edit.save("tile.png", "old")
  edit.save("set.lua", 'return { kind = "pieces", pieces = { { name = "A", shape = "#" } } }')
  local body = 'title = require("helper"), pieces = "set", music = asset("tile.png")'
  local game, reloader = start(body, { queue = "A" })
  edit.save("helper.lua", "return (require('lib.deep'))")
  t.contains(reload(reloader).problem.message, "helper.lua:1:", "lib/deep.lua")
  edit.save("lib/deep.lua", "return 'Two'")
  t.equal(reload(reloader).session.info.title, "Two")
  edit.save("set.lua", 'return { kind = "pieces", pieces = { { name = "A", shape = "##" } } }')
  reload(reloader, game)
  t.equal(#game:state().piece.cells, 2)
  edit.save("tile.png", "new")
  t.equal(reload(reloader).how, "replayed")
end)

t.test("saving with no change, or another file, reloads nothing", function()
  local _, reloader = start("title = 'Same'")
  edit.save("mine.lua", "\xef\xbb\xbf" .. t.read(t.folder .. "/mine.lua"):gsub("\n", "\r\n"))
  edit.save("other.lua", "return 1")
  assert(not reloader:poll())
end)

t.test("a file that is half saved is no error, and one that stays away is", function()
  local _, reloader = start("")
  local path = t.folder .. "/mine.lua"
  assert(os.rename(path, path .. "~"))
  assert(not reloader:poll())
  edit.mode("title = 'Back'")
  t.equal(reload(reloader).session.info.title, "Back")
  t.write("mine.lua", "")
  assert(not reloader:poll())
  t.contains(reload(reloader).problem.message, "mine.lua")
end)

t.test("an option that the author removes does not block the reload", function()
  local _, reloader = start("options = { n = { min = 1, max = 5 } }", { options = { n = 3 } })
  edit.mode("")
  t.equal(reload(reloader).session.info.options, {})
end)

t.test("a long game is replayed in slices, with rising progress", function()
  local game, reloader = start("on_frame = function() end")
  game:tap("hard"):to(3000)
  edit.mode("on_frame = function(game) game.score = game.frame end")
  assert(reloader:poll())
  local slices, progress, outcome = 0, 0, nil
  while not outcome do
    assert(reloader.progress >= progress)
    slices, progress = slices + 1, reloader.progress
    outcome = reloader:step(0)
  end
  assert(slices > 40 and progress == 1)
  t.equal(outcome.session:state().score, 2999)
end)

t.test("a comment changes no seeded game of any shipped mode", function()
  local actions = { "left", "right", "cw", "ccw", "soft", "hard", "hold" }
  for seed, mode in ipairs({ "marathon", "classic", "dig", "survival", "pentomino" }) do
    local script = ('return { kind = "mode", extends = "%s" }'):format(mode)
    local session = Session.new({ mode = edit.save("mine.lua", script), seed = seed })
    local random, reloader, time = core.random(seed, "test"), Reloader.new(session), 0
    for _ = 1, 60 do
      local action = actions[random:integer(1, #actions)]
      session:input(time, action, true)
      time = time + random:integer(0, 20 * core.FRAME)
      session:input(time, action, false)
    end
    edit.save("mine.lua", script .. " -- edited")
    local outcome = reload(reloader)
    t.equal({ outcome.how, outcome.session:state() }, { "replayed", session:state() }, mode)
  end
end)

t.test("a replay's game never reloads, and a match asks to start anew, once", function()
  local game = start("")
  local sources = Sources.new(game.session.sources.answers)
  local sealed = Reloader.new(Session.new(game.session.setup, { sources = sources }))
  local match = Reloader.new(Session.new({ mode = edit.mode(""), match = "versus", seed = 1 }))
  edit.mode("title = 'Changed'")
  assert(not sealed:poll())
  t.equal(reload(match), {})
  assert(not match:poll())
end)

t.test("a long game keeps its observed placements, its last turn and what it prints", function()
  local body = [[randomizer = { new = function() return function() return "T" end end },
    on_lock = function(game) for _ = 1, 2 do game.board:remove_row(0) end %s end]]
  local game, reloader = start(body:format(""), { queue = "T" })
  for piece = 1, 300 do
    local actions = piece == 299 and "ccw hard" or piece % 2 == 0 and "left hard" or "cw right hard"
    for _, event in ipairs(game:play(actions).session:events()) do
      reloader:observe(event)
    end
  end
  edit.mode(body:format("if game.pieces == 5 then print('early') end"))
  local outcome = reload(reloader, game)
  t.equal({ outcome.how, #outcome.placements, outcome.turn.turn }, { "replayed", 300, "ccw" })
  t.equal(outcome.printed[1].text, "early")
  t.equal(game:tap("left").session:events()[1].type, "shift")
  edit.mode(body:format("") .. ", on_spawn = function(g) if g.pieces == 9 then g:shift(1) end end")
  t.equal(reload(reloader, game).placement, 10)
end)
