local Inputs = require("host.play.inputs")
local LiveGame = require("host.play")
local Network = require("support.network")
local Settings = require("host.settings")
local core = require("luamino.core")
local engine = require("host.online.engine")
local fault = require("host.base.fault")
local mods = require("host.mods")
local protocol = require("host.online.protocol")
local records = require("host.records")
local replays = require("host.replay")
local rules = require("host.online.rules")
local seat_bot = require("host.online.seat_bot")
local t = require("support.test")

local FRAME = core.FRAME

--- Two peers at the start of a match's countdown.
local function duel(setup, lines, options, before_joining)
  local net, packed = Network.new(1, { allow_mods = true }), rules.pack(setup)
  t.defer(function()
    net:close()
  end)
  if before_joining then before_joining() end
  for seat = 1, 2 do
    net:join({
      rules = packed,
      unsaved = not (options and options.saves),
      handling = function()
        return { das = seat * 5, arr = 0 }
      end,
    }, lines and lines[seat])
    net:wait(3)
  end
  for _, peer in ipairs(net.peers) do
    peer.client:set_ready(true)
  end
  local first, second = table.unpack(net.peers)
  net:await(5, function()
    return first.client.match and second.client.match
  end)
  return net, first, second
end

--- Has a peer play by a live game, as a front end does.
local function live(peer)
  peer.heard = {}
  local game = LiveGame.new({}, { online = peer.client.match }, {
    settings = Settings.load(),
    now = peer.now,
    notify = function(what, value)
      local name = what == "game_event"
        and (value.event and "their " .. value.event.type or value.type)
      if name == "their shift" and peer.moves then table.insert(peer.moves, value) end
      name = what == "finish" and "finished" or name
      peer.heard[name or what] = (peer.heard[name or what] or 0) + 1
      peer.fault = what == "fault" and value.message or peer.fault
    end,
  })
  game:start()
  function peer.on_frame()
    game:update()
  end
  return game
end

local function tap(net, game, actions)
  for action in actions:gmatch("%S+") do
    game:input(action)
    net:step()
  end
end

local function slow_lines()
  return { Network.line(75, 30), Network.line(75, 30) }
end

local VERSUS = { mode = "zen", match = "versus", rounds = 1 }

t.test("one's own keys act in the same frame, with one's own handling, at any ping", function()
  local net, first, second = duel(VERSUS, { Network.line(700, 30), Network.line(10, 0) })
  local games = { live(first), live(second) }
  net:wait(4)
  for seat, game in ipairs(games) do
    tap(net, game, "hard")
    t.equal({ game.view.pieces, game.view.match.seat }, { 1, seat })
    game:input("left", true)
    net:wait((seat * 5 - 2) / 60)
    assert(game.view.piece.cells[1][1] > 1, "it slid too soon")
    net:wait(4 / 60)
    assert(game.view.piece.cells[1][1] <= 2, "it did not slide")
  end
  local made = { table.unpack(games[1].session.inputs, 1, 3) }
  net:wait(3)
  t.equal(made[2], "hard")
  t.equal({ table.unpack(games[2].session.inputs, 10, 12) }, made, "the slow player's first input")
end)

t.test("a match ends in each player's records, and no event is told twice", function()
  local net, first, second = duel(VERSUS, slow_lines(), { saves = true })
  local one, two = live(first), live(second)
  net:wait(3.2)
  tap(net, two, "left hard hard")
  tap(net, one, ("hard "):rep(14))
  t.equal({ one.state, one.view.status }, { "running", "playing" }, "before it is confirmed")
  net:wait(1)
  t.equal(
    { one.state, one.view.status, two.state, two.view.status },
    { "over", "lost", "over", "won" }
  )
  t.equal({ second.heard.lock, first.heard["their lock"], first.heard.finished }, { 2, 2, 1 })
  t.equal(first.heard.lock, one.view.pieces)
  local statuses = {}
  for i, game in ipairs(records.games({ count = 9 })) do
    local session <close> = replays.verify(records.replay(game.id))
    t.equal({ session:state().hash, session.status }, { net.results[1].hash, game.status })
    statuses[i] = game.status
  end
  table.sort(statuses)
  t.equal(statuses, { "lost", "won" })
end)

--- Plays bots for a while, and counts the frames in which the first player was shown a stack that
--- the real match never had.
local function count_revisions(match_id, lines, each_frame)
  local mode = t.root .. "/tests/soak/narrow.lua"
  local net, first, second = duel({ mode = mode, match = match_id, rounds = 99, seed = 5 }, lines)
  local shown, cancelled, risen = {}, 0, 0
  for seat, peer in ipairs({ first, second }) do
    local match = peer.client.match
    local advance = seat_bot(match, { id = "greedy", options = { speed = 2 + seat } }, error)
    function peer.on_frame(now)
      advance(now)
      if seat == 2 then return end
      if each_frame then each_frame(net, second) end
      local state = match.session:state()
      table.insert(shown, { match.session.time, state.match.round, table.concat(state.board) })
      for _, event in ipairs(match.session:events()) do
        cancelled = cancelled + (event.type == "attack" and event.cancelled or 0)
        risen = risen + (event.type == "garbage" and 1 or 0)
      end
    end
  end
  net:wait(40)
  first.client.match:close()
  local replay, revisions = replays.of(first.client.match.session), 0
  local real <close> = replays.start(replay)
  for _, frame in ipairs(shown) do
    replays.play_to(real, replay, frame[1])
    local state = real:state()
    local is_on = frame[1] < replay.time and not state.match.players[1].outcome
    if is_on and state.match.round == frame[2] and table.concat(state.board) ~= frame[3] then
      revisions = revisions + 1
    end
  end
  assert(cancelled > 10 and risen > 3, ("%d cancelled, %d risen"):format(cancelled, risen))
  return revisions, first.line.bytes / (net.now / 1e9)
end

t.test(
  "at 150 ms with 30 ms of jitter one's own stack is never revised, in 2 KB a second",
  function()
    local revisions, bytes = count_revisions("chains", slow_lines())
    t.equal(revisions, 0)
    assert(bytes < 2000, bytes)
  end
)

t.test("nor is it when the other player stalls, though it is when one's own line does", function()
  local function stall(seat)
    return function(net)
      if net.now // Network.FRAME % 180 > 0 then return end
      net.peers[seat].line.stalled_until = net.now + 1500 * Network.MS
    end
  end
  t.equal(count_revisions("versus", slow_lines(), stall(2)), 0)
  assert(count_revisions("versus", slow_lines(), stall(1)) > 0)
end)

t.test("nor when turns are taken, where the other board says when a piece enters", function()
  t.equal((count_revisions("turns", slow_lines())), 0)
end)

t.test("a server's bot moves in any frame, and not only at the server's ticks", function()
  local net <close> = Network.new(1)
  local peer = net:join({ rules = rules.pack(VERSUS) }, Network.line(40, 10))
  net:wait(2)
  peer.client:add_bot("greedy", 2)
  peer.client:set_ready(true)
  net:await(5, function()
    return peer.client.match
  end)
  local game, moves, late = live(peer), 0, 0
  net:wait(4)
  for _ = 1, 300 do
    local before = game.time
    net:step()
    for _, event in ipairs(peer.moves or {}) do
      moves, late = moves + 1, late + (event.time < before and 1 or 0)
    end
    peer.moves = {}
  end
  t.equal({ moves > 10, late }, { true, 0 })
end)

t.test("a mod that is named only in the middle of a game, or for its music, is sent too", function()
  local home = t.home:sub(#t.folder + 2)
  t.write(home .. "/mods/dice/main.lua", 'return { kind = "randomizer", extends = "uniform" }')
  t.write(home .. "/mods/tunes/air.lua", 'return { kind = "music", extends = "drift", tempo = 77 }')
  t.write(home .. "/mods/unused/main.lua", 'return { kind = "modifier" }')
  local mode = t.write(
    "late/late.lua",
    [[return { kind = "mode", extends = "zen", music = "tunes/air",
    on_frame = function(game) if game.frame == 5 then game:set("randomizer", "dice") end end }]]
  )
  local packed = rules.pack({ mode = mode })
  t.shell("rm -r " .. t.quote(t.home .. "/mods"))
  local index = rules.index(packed, engine.installed())
  local session <close> =
    rules.open(require("host.base.copy")(packed.setup, { seed = 1 }), index, engine.installed())
  session:advance(10 * FRAME)
  t.equal(#index:installed(), 2)
  mods.lend(index:installed()[2])
  t.equal(require("host.music").read(rules.music(index, session:view().music)).tempo, 77)
end)

t.test("a player who is silent holds nobody up", function()
  local net, first, second = duel(VERSUS)
  local game = live(first)
  second.is_frozen = true
  net:wait(10)
  assert(game.time > 6.9 * 60 * FRAME and game.time - game.online.confirmed < 24 * FRAME)
end)

t.test("a round's scripts are compiled once, however often its start is rolled over", function()
  local net, first, second = duel({ mode = "zen", match = "versus" }, slow_lines())
  local one, two = live(first), live(second)
  local sources, loads = one.session.sources, 0
  local answer = sources.answer
  function sources.answer(self, question, name, ...)
    if question == "script" and name == "luamino/modes/zen.lua" then loads = loads + 1 end
    return answer(self, question, name, ...)
  end
  net:wait(3.2)
  tap(net, one, ("hard "):rep(14))
  tap(net, two, ("cw "):rep(300))
  t.equal({ one.view.match.round, loads }, { 2, 2 })
end)

t.test("a new client takes up a seat by its token, and a late spectator sees it all", function()
  local net, first, second = duel(VERSUS, slow_lines())
  local one, two = live(first), live(second)
  net:wait(3.2)
  tap(net, two, "hard left hard")
  two:input("right", true)
  -- Gravity locks a piece on each board meanwhile.
  net:wait(25)
  local again, watcher = net:join({ token = second.client.token }), net:join({ watches = true })
  net:wait(0.5)
  t.contains(second.client.problem, "taken up by another connection")
  local three, four = live(again), live(watcher)
  net:wait(0.5)
  t.equal({ three.seat, three.view.pieces, again.heard.lock }, { 2, 3 })
  tap(net, four, "hard")
  tap(net, three, "hard")
  net:wait(0.5)
  t.equal({ four.view.pieces, four.view.match.players[2].view.pieces }, { 1, 4 })
  t.equal(one.view.match.players[2].view.piece.cells, three.view.piece.cells)
  assert(three.view.piece.cells[1][1] < 7, "the key that was held is still down")
end)

t.test("a match that goes astray is played again, and one that stays so is given up", function()
  local net, first, second = duel(VERSUS)
  local one, two = live(first), live(second)
  net:wait(4)
  local match, session = one.online, one.session
  session:restore(match.base)
  session:call("input", session.time, "soft", true)
  match.base = session:snapshot()
  net:wait(2)
  t.equal({ match.rebuilds, one.state, net.logged[#net.logged].event }, { 1, "running", "desync" })
  function second.line.tamper(bytes)
    local message = protocol.decode("server", bytes)
    message.digest = message.digest and 0
    return protocol.encode("server", message)
  end
  net:wait(2)
  t.equal({ one.state, two.state }, { "running", "failed" })
  t.contains(second.fault, "differs from the server's")
end)

t.test("a script's error counts only once the server has met it", function()
  local mode = t.write(
    "fussy.lua",
    [[return { kind = "mode", extends = "zen", on_press = function(game, action)
      if action == "hold" then error("no holding") end
    end }]]
  )
  local net, first, second = duel({ mode = mode }, slow_lines())
  local one, two = live(first), live(second)
  net:wait(3.2)
  tap(net, one, "hard hold")
  t.equal(one.state, "running")
  net:wait(1)
  t.equal({ one.state, two.state, second.client.state }, { "failed", "failed", "connected" })
  t.contains(second.fault, "the rules failed on the server", "fussy.lua:2: no holding")
end)

t.test("a mod travels with what it loads late, and with nothing else of its folder", function()
  t.write("late.lua", "return { image = asset('late.png') }")
  t.write("late.png", "pixels")
  t.write("secret.lua", "return 1")
  local mode = t.write(
    "mine.lua",
    [[return { kind = "mode", extends = "zen", on_lock = function(game)
      game:say(require("late").image)
    end }]]
  )
  local net, first, second = duel({ mode = mode }, nil, nil, function()
    for _, name in ipairs({ "mine.lua", "late.lua", "late.png" }) do
      assert(os.remove(mode:gsub("[^/]*$", "") .. name))
    end
  end)
  local one, match = live(first), second.client.match
  local inputs = Inputs.new(match.session, { match })
  net:wait(3.2)
  tap(net, one, "hard")
  net:wait(0.5)
  match:advance(inputs, match:time_of(second.now()))
  local handle
  for _, event in ipairs(match.session:events()) do
    handle = event.event and event.event.text or handle
  end
  t.equal(mods.asset(handle), "pixels")
  t.equal(mods.split(handle):paths(), { "late.lua", "late.png", "mine.lua" })
end)

t.test("a client of another version plays under the server's engine and shipped rules", function()
  local net = Network.new(1)
  t.defer(function()
    net:close()
  end)
  local first = net:join({ rules = rules.pack(VERSUS) })
  net:wait(0.1)
  local second = net:join({})
  second.client.engine = { digest = engine.installed().digest + 1 }
  net:wait(1)
  first.client:set_ready(true)
  second.client:set_ready(true)
  net:wait(0.1)
  local one, two = live(first), live(second)
  t.equal(two.session.sources.has_installed_engine, false)
  t.contains(
    select(2, fault.catch(seat_bot, two.online, { id = "greedy" })).message,
    "same version"
  )
  net:wait(3.2)
  tap(net, one, ("hard "):rep(14))
  net:wait(1)
  t.equal({ two.view.status, two.online.rebuilds }, { "won", 0 })
  t.equal(replays.verify(replays.capture(two.session)):state().hash, net.results[1].hash)
end)

t.test("each seat can have a mode of its own, with its own actions", function()
  local mode = t.write(
    "zap.lua",
    [[return { kind = "mode", extends = "zen", actions = { zap = { title = "Zap" } },
      on_press = function(game, action) if action == "zap" then game.score = 77 end end }]]
  )
  local setup = { mode = "zen", match = "versus", players = { {}, { mode = mode } } }
  local net, first, second = duel(setup)
  local one, two = live(first), live(second)
  net:wait(3.2)
  tap(net, one, "zap")
  tap(net, two, "zap")
  net:wait(1.5)
  t.equal({ one.view.score, one.view.match.players[2].view.score, two.view.score }, { 0, 77, 77 })
  t.equal(replays.fresh_setup(two.session.setup).players[1], {})
end)

t.test("a mode's scene travels with it, even from another mod", function()
  local scene = t.write("home/mods/stars.lua", 'return { kind = "scene", extends = "plain" }')
  local mode = t.write("mine.lua", 'return { kind = "mode", extends = "zen", scene = "stars" }')
  local _, _, second = duel({ mode = mode }, nil, nil, function()
    assert(os.remove(scene))
  end)
  local session = second.client.match.session
  local sources = require("host.sandbox.sources").new(nil, session.sources.index)
  local shown = require("host.scene").new(session.info.scene, sources)
  shown:close()
  t.contains(shown.script, "stars~", "/stars.lua")
end)

t.test("two who share a well agree, even where each took the same place", function()
  local net, first, second = duel({ mode = "tandem", match = "coop" }, slow_lines())
  local one, two = live(first), live(second)
  net:wait(3.2)
  for _, action in ipairs({ "right", "right", "right", "right", "hard", "hard" }) do
    one:input(action)
    two:input(action == "right" and "left" or action)
    net:step()
  end
  net:wait(1)
  assert(one.view.rows[1])
  t.equal(one.view.rows, two.view.rows)
  tap(net, one, ("hard "):rep(20))
  net:wait(1)
  t.equal({ one.state, one.view.status, two.view.status }, { "over", "lost", "lost" })
  t.equal({ first.fault, second.fault }, {})
end)

t.test("partners in a room whose seed was chosen set no best", function()
  for seed, marks in pairs({ [false] = {}, [7] = { "known_seed" } }) do
    local setup = { mode = "zen", match = "coop", seed = seed or nil }
    local _, first = duel(setup, nil, { saves = true })
    t.equal(first.client.match.recorder.replay.marks, marks)
  end
end)

t.test(
  "a prediction that never returns is tried once, and names its line if the server cannot",
  function()
    local mode = t.write(
      "loop/loop.lua",
      [[return { kind = "mode", extends = "zen",
    on_hold = function() while true do end end }]]
    )
    local net, first = duel({ mode = mode, match = "versus" })
    local game, match = live(first), first.client.match
    net:wait(3.2)
    net.room.options.simulate, net.room.matches.simulator = function() end, nil
    local restore, faults = match.session.restore, 0
    function match.session.restore(session, ...)
      faults = faults + (session.fault and 1 or 0)
      return restore(session, ...)
    end
    tap(net, game, "hold")
    net:wait(11)
    t.equal(faults, 1)
    t.contains(match.problem, "took too long; on this machine, ", "loop.lua:2: stopped for")
  end
)
