local Session = require("host.game.session")
local core = require("luamino.core")
local files = require("luamino.files")
local format = require("host.replay.format")
local fumen = require("host.fumen")
local games = require("support.games")
local json = require("host.base.json")
local msgpack = require("host.base.msgpack")
local replays = require("host.replay")
local t = require("support.test")
local to_fumen = require("host.replay.to_fumen")

local function played(actions, setup)
  local session = Session.new(setup or { mode = "marathon", seed = 7 })
  games.press(session, actions, 40)
  return replays.capture(session), session
end

local function verify(replay)
  os.remove(t.folder .. "/a.replay")
  replays.write(t.folder .. "/a.replay", replay)
  return t.luamino({ "replay", "verify", "a.replay" })
end

local function edit_source(replay, request, from, to)
  local edited, count = replay.sources[request][1]:gsub(from, to, 1)
  t.equal(count, 1, "edits to " .. request)
  replay.sources[request] = { edited }
end

t.test("verify prints what sim printed, after the mod is gone", function()
  t.write("my mod/bonus.lua", "return 1000")
  t.write(
    "my mod/main.lua",
    [[return { kind = "mode", extends = "sprint",
    on_lock = function(game) game.score = game.score + require("bonus") + math.random(99) end }]]
  )
  local sim =
    t.luamino({ "sim", "./my mod", "--do", "hard left hard hold cw hard", "--record", "a.replay" })
  assert(json.decode(sim.out).score > 3000)
  t.shell("rm -r 'my mod'")
  t.equal(t.luamino({ "replay", "verify", "a.replay" }), { status = 0, out = sim.out, err = "" })
  local shared = msgpack.encode(replays.read(t.folder .. "/a.replay"))
  assert(not shared:find(t.folder, 1, true), "the replay names the user's folder")
end)

t.test("a game with no time played verifies", function()
  local sim = t.luamino({ "sim", "marathon", "--record", "a.replay" })
  t.equal(t.luamino({ "replay", "verify", "a.replay" }).out, sim.out)
end)

local function read_back(replay)
  replays.write(t.folder .. "/b.replay", replay)
  return replays.read(t.folder .. "/b.replay")
end

t.test("verify names the very frame in which an input differs, and exits 1", function()
  local replay = read_back(played("hard left hard right hard hard hard"))
  replay.inputs[3 * 6 + 2], replay.inputs[3 * 7 + 2] = "left", "left"
  local result = verify(replay)
  t.equal({ result.status, result.out }, { 1, "" })
  t.contains(result.err, "a.replay: the game first differs from its replay in frame 160\n")
end)

t.test("the frame is exact when a timer comes early, late, never or only here", function()
  local source = [[return { kind = "mode", gravity = 0, on_start = function(game)
    game:after(%d, function() game.score = game.score + 1 end) end }]]
  for _, case in ipairs({ { 77, 70 }, { 77, 83 }, { 77, 9999 }, { 9999, 111 } }) do
    local mode = t.write("timer/timer.lua", source:format(case[1]))
    local session <close> = Session.new({ mode = mode, seed = 1 })
    session:advance(200 * core.FRAME)
    local replay = read_back(replays.capture(session))
    edit_source(replay, "script\0timer/timer.lua", case[1], case[2])
    -- A timer that has fired by the last check leaves no other trace.
    replay.checks[#replay.checks] = replay.checks[#replay.checks] ~ 1
    t.contains(verify(replay).err, (" in frame %d\n"):format(math.min(case[1], case[2])))
  end
end)

t.test("a game that fails its checks gets no trail, and is named by those checks", function()
  local replay = played("hard left hard right hard hard hard")
  replay.inputs[3 * 6 + 2], replay.inputs[3 * 7 + 2] = "left", "left"
  t.contains(verify(replay).err, "by frame 179; it agreed in frame 119")
  t.equal(replays.read(t.folder .. "/a.replay").trail, nil)
end)

t.test("it is the embedded engine that plays", function()
  local replay = played("hard")
  edit_source(replay, "engine\0engine.game", "score = 0,", "score = 5,")
  t.contains(verify(replay).err, "differs from its replay")
end)

t.test("embedded scripts are sandboxed, and a broken engine is only a fault", function()
  for _, source in ipairs({
    'io.open("stolen", "w")',
    "while true do end",
    "\27Lua",
    "local e = ... function e.use() end function e.load() return {} end",
    "return",
  }) do
    local replay = played("hard")
    replay.sources["engine\0engine.boot"] = { source }
    local result = verify(replay)
    t.equal(result.status, 1, source)
    t.contains(result.err, "a.replay: ")
    assert(not result.err:find("traceback"), result.err)
  end
  t.equal(files.info(t.folder .. "/stolen"), nil)
end)

t.test("an engine's malformed view never reaches the interface", function()
  for _, wrong in ipairs({ "color = {},", "color = 'gren'," }) do
    local replay = played("hard")
    edit_source(replay, "engine\0engine.styles", "color = color,", wrong)
    t.fails(function()
      replays.start(replay):view()
    end, "bad view.styles[1].color")
  end
end)

t.test("nor does a malformed view of a match, or of its other boards", function()
  for to, path in pairs({
    ["players[1].wins = {} %0"] = "1.wins",
    ["players[2].view = {} %0"] = "2.view.",
  }) do
    local replay = played("hard", { mode = "zen", match = "versus", seed = 1 })
    edit_source(replay, "engine\0engine.entries.match", "local own = players%[seat%]%.view", to)
    t.fails(function()
      replays.start(replay):view()
    end, "bad view.match.players." .. path)
  end
end)

t.test("nor does a bad tempo, music or waiting attack", function()
  for path, change in pairs({
    tempo = 'own.tempo = "a"',
    beat = "own.tempo, own.beat = 60, nil",
    music = "own.music = {}",
    ["match.players.2.attacks"] = 'players[2].attacks = "a"',
  }) do
    local replay = played("hard", { mode = "zen", match = "versus", seed = 1 })
    local line = "local own = players%[seat%]%.view"
    edit_source(replay, "engine\0engine.entries.match", line, "%0 " .. change)
    t.fails(function()
      replays.start(replay):view()
    end, "bad view." .. path)
  end
end)

t.test("a newer API, a missing engine and a missing file are named", function()
  local replay = played("hard")
  replay.api = replay.api + 1
  t.contains(verify(replay).err, "a.replay: the replay needs a newer Luamino")
  replay.api, replay.sources = replay.api - 1, {}
  t.contains(verify(replay).err, "a.replay: the replay is damaged")
  local missing = t.luamino({ "replay", "verify", "b.replay" })
  t.equal({ missing.status, missing.err }, { 2, "luamino: b.replay: No such file or directory\n" })
end)

t.test("a whole game becomes a fumen, a page to a piece", function()
  local setup = { mode = "zen", seed = 1, board = { "###....###" }, queue = { "I", "O", "T" } }
  local replay, session = played("hard hard", setup)
  t.equal(fumen.decode(fumen.encode(to_fumen.of_game(replay))), {
    {
      board = { "###....###" },
      piece = { name = "I", cells = { { 3, 0 }, { 4, 0 }, { 5, 0 }, { 6, 0 } } },
      comment = "",
    },
    {
      board = {},
      piece = { name = "O", cells = { { 4, 0 }, { 4, 1 }, { 5, 0 }, { 5, 1 } } },
      comment = "",
    },
    { board = { "....OO....", "....OO...." }, comment = "" },
  })
  t.equal(to_fumen.situation(session).queue[1], "T")
end)

t.test("pieces that lock by time, at one instant, or that fumen lacks get pages too", function()
  local session = Session.new({ mode = "marathon", seed = 1, pieces = "pentominoes" })
  for _, down in ipairs({ true, false, true, false }) do
    session:input(0, "hard", down)
  end
  session:advance(1200 * core.FRAME)
  local counts = {}
  for i, page in ipairs(to_fumen.of_game(replays.capture(session))) do
    counts[i] = select(2, table.concat(page.board):gsub("[^.]", ""))
  end
  t.equal(counts, { 0, 5, 10, 15 })
end)

t.test("a game that does not fit in a fumen is refused, with the cause", function()
  local function tower(height)
    local mode = 'return { kind = "mode", extends = "zen", board = { height = 30 } }'
    local setup = { mode = t.write("tall.lua", mode), seed = 1, board = {}, queue = { "O" } }
    for y = 1, height do
      setup.board[y] = "....##...."
    end
    return (played("hard", setup))
  end
  t.equal(#to_fumen.of_game(tower(21))[2].board, 23)
  t.fails(function()
    to_fumen.of_game(tower(22))
  end, "23 rows high, and the stack is 24 on page 2")
  local narrow = t.write("narrow.lua", 'return { kind = "mode", board = { width = 6 } }')
  t.fails(function()
    to_fumen.of_game((played("hard", { mode = narrow, seed = 1 })))
  end, "10 cells wide, and this game is 6")
end)

t.test("a game with too many pieces for a fumen is refused before the rest is played", function()
  local mode = [[return { kind = "mode", extends = "zen", on_lock = function(game)
    assert(game.pieces <= 20000, "played too far")
    game.board:resize(10, 1)
    game.board:resize(10, 40)
    for x = 0, 9 do game.board:set(x, 0, 0) end
  end }]]
  local session <close> = Session.new({ mode = t.write("endless.lua", mode), seed = 1 })
  local replay = replays.of(session)
  replay.inputs, replay.time = {}, 50000
  for time = 0, replay.time do
    table.move({ time, "hard", time % 2 == 0 }, 1, 3, #replay.inputs + 1, replay.inputs)
  end
  t.fails(function()
    to_fumen.of_game(replay)
  end, "too long for a fumen, which has at most 20000 pages")
end)

t.test("a game that is too long for a replay is refused without being played again", function()
  local still = t.write("still.lua", 'return { kind = "mode", extends = "zen", gravity = 0 }')
  local session <close> = Session.new({ mode = still, seed = 1 })
  session:advance(format.MAX_FRAMES * core.FRAME)
  assert(not format.is_too_long(session))
  session:advance(session.time + 1)
  session.sources.answers = {}
  t.fails(function()
    replays.save(t.folder .. "/long.replay", session)
  end, "long.replay: the game is too long for a replay, which holds 16 MB")
  t.equal(files.info(t.folder .. "/long.replay"), nil)
end)

t.test("the quick test of length refuses only what would not fit", function()
  local replay, most = played("hard"), format.MAX_BYTES
  t.defer(function()
    format.MAX_BYTES = most
  end)
  replay.sources, replay.inputs, replay.checks = {}, {}, {}
  for i = 1, 2000 do
    table.move({ i // 2 * 128, "left", i % 2 == 0 }, 1, 3, #replay.inputs + 1, replay.inputs)
  end
  format.MAX_BYTES = 5999
  t.equal({ format.is_too_long(replay), format.part(replay, 1) }, { true })
  format.MAX_BYTES = 7000
  t.equal({ format.is_too_long(replay), format.part(replay, 1) ~= nil }, { false, true })
end)

t.test("splits are the times at which rows cleared", function()
  local setup =
    { mode = "sprint", seed = 1, board = { "####..####", "####..####" }, queue = { "O" } }
  t.equal(replays.splits((played("hard", setup))), { 40 * core.FRAME, 40 * core.FRAME })
end)

t.test("an engine's malformed list of boards is refused", function()
  local setup = { mode = "zen", match = "versus", seed = 1, players = { {}, { mode = "jellies" } } }
  local replay = played("hard", setup)
  edit_source(replay, "engine\0engine.entries.match", "actions = own.actions", "actions = 7")
  t.fails(function()
    replays.start(replay)
  end, "bad info.match.boards")
end)
