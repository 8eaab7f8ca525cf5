-- Racing the ghost of a best game or of a replay.
local Driver = require("support.ui")
local Ghost = require("host.play.ghost")
local Session = require("host.game.session")
local core = require("luamino.core")
local input_log = require("host.game.input_log")
local records = require("host.records")
local replays = require("host.replay")
local t = require("support.test")

local SECOND = 60 * core.FRAME

--- Each piece scores 10, and the third wins.
local function mode(more)
  local source = [[return { kind = "mode", title = "Three", rank = "score", %s
    on_lock = function(game)
      game.score = game.score + 10
      if game.pieces >= 3 then game:finish("won") end
    end }]]
  return t.write("three.lua", source:format(more or ""))
end

--- A game with a hard drop at each of its first three seconds.
local function recorded(path)
  local session <close> = Session.new({ mode = path, seed = 77 })
  for second = 1, 3 do
    session:input(second * SECOND, "hard", true)
    session:input(second * SECOND, "hard", false)
  end
  session:advance(3 * SECOND + 1)
  return replays.capture(session)
end

local function ghost_of(play)
  return play.features.named.ghost.ghost
end

local function race(replay)
  local ui, play = Driver.play(Ghost.race(replay, true))
  local function pieces()
    repeat
      ui:frame()
    until ghost_of(play).is_in_step
    return ghost_of(play).view.pieces
  end
  return ui, play, pieces
end

t.test("the ghost keeps in step through a pause, a rewind and a restart", function()
  local ui, play, pieces = race(recorded(mode()))
  t.equal(ui:wait(1.5) and pieces(), 1)
  t.contains(ui:text(), "Ghost", ("−%d"):format(ghost_of(play).view.score))
  t.equal(ui:keys("escape"):wait(3) and pieces(), 1)
  t.equal(ui:keys("escape"):wait(2.3) and pieces(), 2)
  t.equal(ui:keys(("ctrl+left "):rep(6)) and pieces(), 0)
  t.equal(ghost_of(play).session.time, play.time)
  t.equal(ui:keys("enter"):wait(4) and pieces(), 3)
  t.equal({ ui:keys("r") and pieces(), play.session.setup.seed }, { 0, 77 })
end)

t.test("a ghost goes from frame to frame without playing any part of its game again", function()
  local ghost = Ghost.new(recorded(mode()))
  ghost:follow(0, 60)
  ghost.session.restore = error
  for time = core.FRAME, 2 * SECOND + core.FRAME, core.FRAME do
    t.equal(ghost:follow(time, 60), nil)
  end
  t.equal(ghost.view.pieces, 2)
end)

t.test("a game is the same with a ghost as without", function()
  local path = mode()
  local function hash(ui, play)
    ui:keys("left space x"):wait(2.2):keys("space escape")
    return input_log.hash(play.session)
  end
  t.equal(hash(race(recorded(path))), hash(Driver.play({ mode = path, seed = 77 })))
end)

t.test("the ghost's own pieces set no record, even after a restart, and new pieces do", function()
  local replay = recorded(mode())
  local ui = Driver.open("replay", replay)
  while not ui.app:top().game.playback.is_loaded do
    ui:frame()
  end
  ui:keys("g"):click("With the same pieces")
  ui:keys("r"):wait(1.6):keys("space space space"):wait(1)
  t.contains(ui:text(), "Known pieces")
  t.equal(records.best(replay.about), nil)
  ui:keys("escape g"):click("With new pieces"):wait(1.6):keys("space space space")
  assert(records.best(replay.about).seed ~= 77)
end)

t.test("the best game is raced from the pause menu, and that is remembered", function()
  local path = mode()
  local ui, play = Driver.play({ mode = path })
  assert(not ui:keys("escape"):find("Race your best"))
  ui:keys("escape"):wait(1.6):keys("space space space"):wait(1):keys("r escape")
  t.equal(ghost_of(play), nil)
  ui:click("Race your best").app:close()
  ui, play = Driver.play({ mode = path, seed = 5 })
  t.equal({ ghost_of(play).replay.setup.seed, play.unranked == nil }, { 1, true })
  ui:keys("escape"):click("Race with the ghost's pieces")
  t.equal({ play.session.setup.seed, play.unranked }, { 1, "known_seed" })
end)

t.test("a mode's card offers to race its best", function()
  assert(not Driver.open():find("Race your best"))
  Driver.play({}):keys(("space "):rep(25)).app:close()
  assert(Driver.open():click("Race your best").app.settings:get("race_best"))
end)

t.test("History races a game, and the results say by how much", function()
  Driver.play({ mode = mode() }):keys("space space space").app:close()
  local ui = Driver.open("history"):keys("g enter"):wait(1.6):keys("down")
  ui:down("down"):wait(0.5):up("down"):keys("space space space"):wait(1)
  t.contains(ui:text(), "Behind the ghost by")
end)

t.test("a ghost that fails, differs or is slow costs one message, and the game goes on", function()
  local function spoiled(more)
    local replay, other = recorded(mode()), Session.new({ mode = mode(more), seed = 77 })
    replay.sources, replay.checks = other.sources.answers, {}
    return replay
  end
  local differing = recorded(mode())
  differing.checks[3] = differing.checks[3] ~ 1
  for message, replay in pairs({
    ["no luck"] = spoiled([[on_frame = function() error("no luck") end,]]),
    ["as it was recorded"] = differing,
    ["too slow"] = spoiled([[on_frame = function() for _ = 1, 5e6 do end end,]]),
  }) do
    local ui, play = Driver.play({ mode = "zen" }, { ghost = replay })
    while ghost_of(play).view and play.time < 3 * SECOND do
      ui:wait(0.1)
    end
    t.contains(ui:frame():text(), message)
    t.equal({ ui:keys("space").app.warnings, play.state, play.view.pieces }, { 1, "running", 1 })
  end
end)

t.test("the command line refuses what cannot be raced", function()
  local session <close> = Session.new({ mode = "zen", match = "versus", seed = 1 })
  replays.save(t.folder .. "/match.replay", session)
  for arguments, message in pairs({
    [{ "play", "--ghost", "match.replay" }] = "match.replay: a match cannot be raced",
    [{ "play", "--ghost", "missing.replay" }] = "missing.replay",
    [{ "play", "--ghost", "match.replay", "--terminal" }] = "only in the window",
    [{ "play", "--same-seed" }] = "needs --ghost",
  }) do
    local result = t.luamino(arguments)
    t.equal(result.status, 2)
    t.contains(result.err, message)
  end
end)
