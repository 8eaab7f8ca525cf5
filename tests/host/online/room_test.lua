local Network = require("support.network")
local Simulator = require("host.online.simulator")
local limits = require("host.online.limits")
local msgpack = require("host.base.msgpack")
local protocol = require("host.online.protocol")
local rules = require("host.online.rules")
local t = require("support.test")

local VERSUS = rules.pack({ mode = "zen", match = "versus", rounds = 1 })

--- A room with a client for each name. The first made it.
local function open(names, options, packed)
  local net, clients = Network.new(1, options), {}
  t.defer(function()
    net:close()
  end)
  for name in names:gmatch("%S+") do
    table.insert(clients, net:join({ name = name, rules = packed or VERSUS }).client)
    net:wait(0.1)
  end
  return net, table.unpack(clients)
end

local function column(client, field)
  local values = {}
  for i, member in ipairs(client.room.members) do
    values[i] = member[field] or false
  end
  return values
end

local function begin(net, ...)
  for _, client in ipairs({ ... }) do
    client:set_ready(true)
  end
  net:wait(0.1)
end

--- Sends what a client would not, and returns the last thing that the room said.
local function raw(net, ...)
  local socket, last = net:dial(Network.line(0, 0)), nil
  for _, bytes in ipairs({ ... }) do
    socket:send(bytes)
  end
  net:wait(0.1)
  for bytes in socket.receive do
    last = protocol.decode("server", bytes)
  end
  return last, socket
end

local HELLO = protocol.encode("client", { type = "hello", name = "Raw", engine = 0 })

local function forfeit(net, client)
  local socket = client.socket
  local input = require("host.online.input_queues").join(0, 0, 1)
  socket:send(protocol.encode("client", { type = "inputs", time = 0, inputs = { input } }))
  net:await(10, function()
    return not client.room.is_playing
  end)
end

t.test("seats go in order of arrival, and those who find none watch until one is free", function()
  local net, ann, bob, cat = open("Ann Bob Ann")
  t.equal(column(cat, "name"), { "Ann", "Bob", "Ann 2" })
  t.equal(column(cat, "watches"), { false, false, true })
  t.equal({ ann:is_owner(), cat.room.rules.title }, { true, "Versus (Zen)" })
  ann:leave()
  net:wait(0.1)
  t.equal({ bob:is_owner(), column(bob, "watches") }, { true, { false, false } })
  bob:leave()
  cat:leave()
  net:wait(0.1)
  t.equal(net.room.is_over, true)
end)

t.test("a match starts when all are ready, and a rematch adds to the score", function()
  local net, ann, bob = open("Ann Bob")
  begin(net, ann)
  t.equal(ann.room.is_playing, false)
  begin(net, bob)
  t.equal({ ann.room.is_playing, ann.match.seat, bob.match.seat }, { true, 1, 2 })
  local first = ann.match
  forfeit(net, ann)
  t.equal({ column(ann, "score"), column(ann, "is_ready") }, { { 0, 1 }, { false, false } })
  begin(net, ann, bob)
  t.equal({ first.is_over, first.session.status }, { true, "lost" })
  assert(first.session.setup.seed ~= ann.match.session.setup.seed)
  forfeit(net, ann)
  t.equal(column(bob, "score"), { 0, 2 })
  t.equal({ #net.results, net.results[2].winner }, { 2, 2 })
  t.equal(net.results[2].players[2], { name = "Bob", wins = 1, is_bot = false })
end)

t.test("only the owner runs the room", function()
  local net, ann, bob = open("Ann Bob")
  bob:remove(ann.id)
  net:wait(0.1)
  t.equal(
    { net.peers[2].told.notice, #ann.room.members },
    { "only the room's owner can do that", 2 }
  )
  t.equal(net.room:summary().is_listed, false)
  ann:configure({ is_listed = true, seats = 5, owner = bob.id })
  net:wait(0.1)
  t.equal({ net.room:summary().is_listed, bob.room.seats, bob:is_owner() }, { true, 5, true })
  bob:remove(ann.id)
  net:wait(2)
  t.equal({ ann.state, ann.problem }, { "closed", "the owner has removed you from the room" })
end)

t.test("the owner adds bots and handicaps, and starts with seats free", function()
  local net, ann, bob = open("Ann Bob")
  ann:configure({ seats = 8 })
  ann:add_bot("nobody", 1)
  net:wait(0.1)
  t.equal(net.peers[1].told.notice, "this server has no bot 'nobody'")
  ann:add_bot("greedy", 2)
  ann:set_handicap(bob.id, { rows = 5 })
  begin(net, ann)
  ann:start()
  net:wait(0.1)
  t.equal(net.peers[1].told.notice, "Bob is not ready")
  begin(net, bob)
  ann:start()
  net:wait(6)
  local match = bob.match
  match:close()
  local players = match.session:state().match.players
  t.equal({ #players, players[3].name, players[2].incoming }, { 3, "greedy", 5 })
  assert(players[3].pieces >= 4, "the server's bot did not play")
end)

t.test("new rules make everyone unready, and rules that fail leave the old ones", function()
  local net, ann, bob = open("Ann Bob")
  begin(net, bob)
  ann:set_rules(rules.pack({ mode = "sprint" }))
  net:wait(0.1)
  t.equal({ bob.room.rules.title, bob:me().is_ready }, { "Race (Sprint)", false })
  ann:set_rules({ setup = { mode = "sprnt", match = "versus" } })
  net:wait(0.1)
  t.contains(net.peers[1].told.notice, "unknown mode 'sprnt'")
  t.equal(bob.room.rules.title, "Race (Sprint)")
end)

t.test("a server takes mods only if it allows them, and never reads its own files", function()
  local path = t.write("wide.lua", 'return { kind = "mode", extends = "zen" }')
  local _, ann = open("Ann", nil, rules.pack({ mode = path }))
  t.contains(ann.problem, "--allow-mods")
  local pinned = require("host.mods.resolve").pin(path)
  for _, mode in ipairs({ path, pinned, (path:gsub("%.lua$", "")) }) do
    local _, client = open(
      "Ann",
      { allow_mods = true },
      { setup = { mode = mode, match = "race" } }
    )
    t.contains(client.problem, "the rules failed on the server")
    assert(not client.problem:find("did you mean"), client.problem)
  end
end)

t.test("names and chat stay one line of text", function()
  local net, ann = open("\27[2J\u{202e}Ann" .. ("n"):rep(99))
  t.equal(ann:me().name, "\u{fffd}[2J Ann" .. ("n"):rep(16))
  ann:say("<b>hi</b>\r\n\7\xff")
  net:wait(0.1)
  t.equal(ann.chat[1].text, "<b>hi</b>  \u{fffd}\u{fffd}")
  local chat = protocol.encode("client", { type = "chat", text = "\27[2J" })
  t.contains(raw(net, HELLO, chat).text, "malformed `chat` message: bad text")
  t.equal(#ann.chat, 1)
end)

t.test("a flood of chat is refused, and a flood of inputs ends the connection", function()
  local net, ann, bob = open("Ann Bob")
  for _ = 1, 100 do
    bob:say("again")
  end
  net:wait(1)
  t.equal(
    { #ann.chat, net.peers[2].told.notice },
    { 20, "that was too much at once; wait a moment" }
  )
  begin(net, ann, bob)
  local inputs = {}
  for i = 1, limits.INPUTS[2] + 1 do
    inputs[i] = 2
  end
  bob.socket:send(protocol.encode("client", { type = "inputs", time = 0, inputs = inputs }))
  net:wait(5)
  t.equal({ bob.problem, net.results[1].winner }, { "you sent over 300 inputs a second", 1 })
end)

t.test("another version, a stranger and a full room each get a clear refusal", function()
  local net = open("Ann Bob")
  t.contains(
    raw(net, "\1\2\0anything").text,
    "version 1 of the protocol and you speak 2",
    "its host"
  )
  t.contains(raw(net, "\1\0\0").text, "you must update")
  t.equal(raw(net, "GET /").text, "a message of an unknown type")
  local _, silent = raw(net)
  net:wait(10)
  t.equal(protocol.decode("server", silent:receive()).text, "no `hello` came in time")
  local hello = protocol.encode("client", {
    type = "hello",
    name = "Raw",
    engine = require("host.online.engine").installed().digest,
  })
  for _ = 1, limits.SPECTATORS do
    net:dial(Network.line(0, 0)):send(hello)
  end
  t.equal(raw(net, hello).text, "the room is full")
end)

t.test("a seat is held for thirty seconds, and then forfeits every round", function()
  local net, ann, bob = open("Ann Bob", nil, rules.pack({ mode = "zen", match = "versus" }))
  begin(net, ann, bob)
  net:cut(net.peers[2].line, 28000, true)
  net:wait(27)
  t.equal({ bob.state, column(ann, "is_away") }, { "reconnecting", { false, true } })
  net:wait(2)
  t.equal({ bob.state, column(ann, "is_away") }, { "connected", { false, false } })
  net:cut(net.peers[2].line, 60000, true)
  net:wait(36)
  t.contains(bob.problem, "the connection to the room was lost")
  t.equal({ column(ann, "name"), net.results[1].players[1].wins }, { { "Ann" }, 2 })
end)

t.test("a simulator elsewhere needs only plain data, and its death ends only the match", function()
  local simulator, requests = Simulator.new(), {}
  local net, ann, bob = open("Ann Bob", {
    simulate = function(request)
      table.insert(requests, msgpack.encode(request))
    end,
  })
  net.peers[1].on_frame = function()
    local reply = requests[1] and simulator:receive(msgpack.decode(table.remove(requests, 1)))
    if reply then net.room:from_simulator(msgpack.decode(msgpack.encode(reply)), net.now) end
  end
  net:wait(0.1)
  begin(net, ann, bob, ann, bob)
  forfeit(net, bob)
  t.equal({ net.results[1].winner, column(ann, "is_ready") }, { 1, { false, false } })
  begin(net, ann, bob)
  net.room:simulator_failed("it ran out of memory", net.now)
  net:wait(0.1)
  t.equal(bob.match.result.problem, "the rules failed on the server: it ran out of memory")
  begin(net, ann, bob)
  net.peers[1].on_frame = nil
  net:wait(11)
  t.equal(bob.match.result.problem, "the rules failed on the server: they took too long")
  t.equal({ bob.state, bob.room.is_playing }, { "connected", false })
end)

t.test("a client that is sent nonsense says so, and gives its seat up at once", function()
  local net, ann, bob = open("Ann Bob")
  local line = net.peers[2].line
  net:put(line, line.down, "\7junk")
  net:wait(0.1)
  t.equal(
    { bob.problem, column(ann, "name") },
    { "the server sent a malformed `room` message", { "Ann" } }
  )
end)

t.test("a reloaded client is sent a match that has ended, unless its seat had the end", function()
  local net, ann, bob = open("Ann Bob")
  begin(net, ann, bob)
  net.peers[2].is_frozen = true
  forfeit(net, ann)
  net:wait(0.1)
  local first, second = net:join({ token = ann.token }), net:join({ token = bob.token })
  net:wait(0.1)
  t.equal({ first.client.match == nil, second.client.match.result.winner }, { true, 2 })
end)

t.test("everyone learns the ping of each person, and of no bot", function()
  local net, ann = open("Ann")
  ann:add_bot("greedy", 1)
  local bo = net:join({ name = "Bo" }, Network.line(50, 0)).client
  net:wait(5)
  t.equal(column(ann, "name"), { "Ann", "greedy", "Bo" })
  local own = bo.clock.round_trip // 1000000
  assert(own >= 100 and math.abs(ann.pings[bo.id] - own) <= 20, ann.pings[bo.id])
  assert(bo.pings[ann.id] < 60, bo.pings[ann.id])
  t.equal(ann.pings[ann.room.members[2].id], nil)
end)

t.test("a folder's notes and backups do not go to the room with its mod", function()
  local main = t.write("pack/main.lua", 'return { kind = "mode", vars = { a = asset("a.dat") } }')
  for name in ("a.dat art/b.PNG lib/c.lua notes.txt main.lua.bak"):gmatch("%S+") do
    t.write("pack/" .. name, "return 1")
  end
  local packed = rules.pack({ mode = main:match("^(.*)/") })
  local _, sent = next(require("host.online.archive").unpack(packed.files))
  t.equal(require("host.base.sorted_keys")(sent), { "a.dat", "art/b.PNG", "lib/c.lua", "main.lua" })
end)
