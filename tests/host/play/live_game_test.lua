-- A live game with no front end, on a clock of the test's own.
local Inputs = require("host.play.inputs")
local LiveGame = require("host.play")
local Settings = require("host.settings")
local attend = require("support.busy_notice")
local core = require("luamino.core")
local edit = require("support.edit")
local journals = require("host.records.journals")
local records = require("host.records")
local replays = require("host.replay")
local t = require("support.test")

local FRAME, STEP = core.FRAME, 50000000

--- Starts a game, and waits out its countdown. `heard` has each notification's values, by its name.
local function start(setup, flags, seat)
  local live, now = { heard = {} }, 0
  setup.mode, setup.seed = setup.mode or "zen", setup.seed or 1
  local game = LiveGame.new(setup, flags or {}, {
    settings = Settings.load(),
    seat = seat,
    now = function()
      return now
    end,
    notify = function(what, value)
      live.heard[what] = live.heard[what] or {}
      table.insert(live.heard[what], value or true)
    end,
  })
  function live.pass(nanoseconds)
    now = now + nanoseconds
    return now
  end
  function live.run(steps)
    for _ = 1, steps do
      live.pass(STEP)
      game:update()
    end
  end
  function live.tap(actions)
    for action in actions:gmatch("%S+") do
      game:input(action)
      live.run(2)
    end
  end
  game:start(setup.seed)
  while game.time < 0 and game.state == "running" do
    live.run(1)
  end
  return game, live
end

local function last_record()
  return records.games({ count = 1, newest = true })[1]
end

t.test("it keeps the time that it is given, finer than a frame, and none while paused", function()
  local game, live = start({})
  local before = game.time
  game:input("left", true, live.pass(STEP) - STEP // 2)
  game:pause()
  t.equal(game.session.inputs, { before + 3 * FRAME // 2, "left", true, game.time, "left", false })
  live.run(10)
  game:resume()
  live.run(1)
  t.equal(game.time, before + 6 * FRAME)
end)

t.test("a game that ends is saved and written once, and its sequel follows", function()
  local mode = edit.mode(
    [[goal = { pieces = 2 }, options = { stage = { default = 1, min = 1, max = 9 } },
    on_finish = function(game) game:emit("sequel", { next = { stage = game.options.stage + 1 } }) end]]
  )
  local game, live = start({ mode = mode }, { record = t.folder .. "/a.replay" })
  live.tap("hard hard hard")
  t.equal({ game.state, #live.heard.finish, last_record().status }, { "over", 1, "won" })
  t.equal(replays.verify(replays.read(t.folder .. "/a.replay")):state(), game.session:state())
  game:restart("next")
  game:restart()
  t.equal({ game.state, game.session.setup.options.stage }, { "running", 2 })
end)

t.test("a game that is left for later is continued, paused", function()
  local game, live = start({})
  live.tap("left hard")
  game:stop(true)
  local again = start({}, { resume = journals.list()[1] })
  t.equal({ again.state, again.session:state() }, { "paused", game.session:state() })
end)

t.test("what is undone is forgotten only once the game goes on", function()
  local game, live = start({})
  live.tap("hard left hard")
  game.rewind:move("undo")
  t.equal({ game.state, game.view.pieces }, { "paused", 1 })
  game:stop()
  t.equal({ last_record().pieces, last_record().marks }, { 2, "" })
  game, live = start({})
  live.tap("hard hard hard")
  game.rewind:move("seek", 0)
  game:resume()
  live.tap("hard")
  game:stop()
  t.equal({ last_record().pieces, last_record().marks }, { 1, "rewound" })
end)

t.test("a broken save leaves the game as it is, and a good one lets it run on", function()
  local game, live = start({ mode = edit.mode("") })
  local function save(body)
    edit.mode(body)
    assert(game.reload:poll())
    local outcome
    repeat
      outcome = game.reload:step()
    until outcome
    return outcome
  end
  live.tap("hard")
  t.contains(save("title = = 1").problem.message, "mine.lua:2:")
  t.equal(game.state, "paused")
  save("previews = 1")
  t.equal(
    { game.state, game.unranked, game.view.pieces, #game.view.next },
    { "running", "reloaded", 1, 1 }
  )
end)

t.test("the keys control the seat, and a bot takes the other board", function()
  local game, live = start({ match = "versus" }, { bots = { { id = "greedy" } } }, 2)
  while game.view.match.starts_in > 0 do
    live.run(1)
  end
  game:input("hold", true, nil, 1)
  live.tap("hard hard")
  live.run(40)
  local players = game.session:state().match.players
  t.equal({ players[2].pieces, players[1].pieces > 0, game.bots.boards[2] }, { 2, true })
end)

t.test("a game is neither saved nor over until its end is confirmed", function()
  local game, live = start({ mode = edit.mode("goal = { pieces = 1 }") })
  local network = { due = core.NEVER, confirmed = 0 }
  game.inputs = Inputs.new(game.session, { game.keys, network })
  live.tap("left hard")
  t.equal({ game.view.status, game.state, last_record() }, { "won", "running" })
  network.confirmed = core.NEVER
  live.run(1)
  t.equal({ game.state, last_record().status }, { "over", "won" })
end)

t.test("a replay plays to its recorded end, and can be taken over", function()
  local played, live = start({})
  live.tap("left hard right hard")
  played:input("left", true)
  played:pause()
  local game, watching = start({}, { replay = played.saving.recorder:so_far() })
  repeat
    watching.tap("cw")
  until game.playback.is_loaded and not game.playback.is_playing
  t.equal(game.session.inputs, played.session.inputs)
  game.playback:move("undo")
  local taken = start({}, { take_over = game.playback:take_over() })
  t.equal({ taken.view.pieces, taken.saving.recorder.replay.marks }, { 1, { "practice" } })
end)

for what, body in pairs({
  drawing = 'on_draw = function(game) game.score = 5 assert(game.pieces < 1, "boom") end',
  ["a field"] = 'fields = { f = { value = function(game) return game.pieces < 1 and 0 or error("boom") end } }',
}) do
  t.test(("an error in %s is told once, and changes nothing"):format(what), function()
    local game, live = start({ mode = edit.mode("goal = { pieces = 3 }, " .. body) })
    live.tap("hard left hard hard")
    t.equal({ game.view.pieces, #live.heard.drawing_fault }, { 3, 1 })
    t.contains(live.heard.drawing_fault[1].message, "mine.lua:2: boom")
    t.equal({ last_record().status, last_record().marks }, { "won", "" })
    t.equal(replays.verify(records.replay(1)):state(), game.session:state())
  end)
end

t.test("pausing does not wait for a slow frame that has come due, and keeps the keys", function()
  local game, live =
    start({ mode = edit.mode("on_frame = function(game) while game.pieces > 0 do end end") })
  attend()
  game:input("hard")
  game:input("left", true, live.pass(STEP))
  game:pause()
  t.equal({ game.state, #game.session.inputs // 3 }, { "paused", 4 })
  t.equal(replays.verify(replays.capture(game.session)):state(), game.session:state())
end)

t.test("a game whose seed was chosen sets no best, but saves its progress", function()
  local mode = edit.mode([[progress = { games = 0 }, on_lock = function(game)
    game.progress.games = game.progress.games + 1
    game:finish("won")
  end]])
  local _, live = start({ mode = mode, seed = 7 }, { seed = 7 })
  live.tap("hard")
  t.equal({ last_record().marks, last_record().best }, { "known_seed", false })
  local game, drawn = start({ mode = mode })
  t.equal(game.session.setup.progress, { games = 1 })
  drawn.tap("hard")
  t.equal({ last_record().marks, last_record().best }, { "", true })
end)
