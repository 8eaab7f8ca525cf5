--- Samples of online play: all that a room and its clients say, the match that one of them saves,
--- and the server's database.
local Network = require("support.network")
local archive = require("host.online.archive")
local copy = require("host.base.copy")
local files = require("luamino.files")
local msgpack = require("host.base.msgpack")
local protocol = require("host.online.protocol")
local rules = require("host.online.rules")
local seat_bot = require("host.online.seat_bot")
local sorted_keys = require("host.base.sorted_keys")
local sqlite = require("luamino.sqlite")
local zstd = require("luamino.zstd")

local online = {}

--- Notes each message as it reaches the room, and as each client reads it.
---@param net table
---@return { at: integer, line: integer, from: string, bytes: string, type: string? }[] said
---@return fun(options: table): table join
local function overhear(net)
  local said, lines, receive = {}, {}, net.room.receive
  function net.room.receive(room, connection, bytes, now)
    table.insert(said, { at = now, line = lines[connection], from = "client", bytes = bytes })
    return receive(room, connection, bytes, now)
  end
  local function join(options)
    local number, line = #net.peers + 1, Network.line(20, 0)
    function options.dial()
      local socket = net:dial(line)
      lines[line.up.connection] = number
      return copy(socket, {
        receive = function()
          local bytes, cause = socket:receive()
          said[#said + 1] = bytes
            and { at = net.now, line = number, from = "server", bytes = bytes }
          return bytes, cause
        end,
      })
    end
    local peer = net:join(options, line)
    peer.period = 6
    function peer.now()
      return net.now
    end
    return peer
  end
  return said, join
end

--- Has a peer watch whatever match comes, or play it by a bot.
---@param peer table
---@param bot? luamino.BotSpec
local function drive(peer, bot)
  local advance
  function peer.on_frame(now)
    local match = peer.client.match
    advance = advance or match and seat_bot(match, bot, error)
    if advance then advance(now) end
  end
end

--- Leaves in a message `engine` only the files that a match has read, which is a small part.
---@param bytes string
---@param answers table<string, any>
---@return string
local function slim(bytes, answers)
  local message, contents = assert(protocol.decode("server", bytes)), {}
  if message.type ~= "engine" then return bytes end
  local used = {}
  for _, answer in pairs(answers) do
    used[answer[1]] = true
  end
  for folder, paths in pairs(archive.unpack(message.files)) do
    for path, source in pairs(paths) do
      contents[folder .. "/" .. path] = used[source] and source or nil
    end
  end
  return protocol.encode("server", copy(message, { files = archive.pack(contents) }))
end

--- Has the room's owner use each command, and two players then play until one of them leaves.
---@param net table
---@param join fun(options: table): table
---@return luamino.Client owner
---@return luamino.Client spectator who has the line 3, and is sent the engine
local function meet(net, join)
  local setup = { mode = "zen", match = "versus", rounds = 1, seed = 1 }
  local function handling()
    return { das = 7.5, arr = 0, sdf = math.huge }
  end
  local peers = {}
  for i, options in ipairs({
    { name = "Zoë", rules = rules.pack(setup), seats = 3, handling = handling, unsaved = false },
    { name = "Ben" },
    { name = "Cat", watches = true, is_silent = true },
    { name = "Dan" },
  }) do
    peers[i] = join(options)
    if i == 3 then peers[i].client.engine = copy(peers[i].client.engine, { digest = 0 }) end
    drive(peers[i], i == 1 and { id = "greedy", options = { speed = 3 } } or nil)
    net:wait(0.5)
  end
  local owner, guest, spectator = peers[1].client, peers[2].client, peers[3].client
  peers[4].client:set_watching(true)
  guest:say("gl 頑張って")
  guest:start()
  owner:configure({ is_listed = true })
  owner:add_bot("greedy", 1)
  owner:set_handicap(guest.id, { attack = 150, rows = 2 })
  net:wait(0.5)
  owner:remove(4)
  owner:remove(5)
  net:wait(0.5)
  owner:set_ready(true)
  guest:set_ready(true)
  net:wait(0.5)
  owner:start()
  net:await(10, function()
    return guest.match and guest.match.session.time > 0
  end)
  guest:send({ type = "desync", time = 0 })
  net:wait(4)
  peers[2].on_frame = nil
  guest:leave()
  net:await(10, function()
    return owner.match.is_over and spectator.match.is_over
  end)
  net:wait(0.5)
  return owner, spectator
end

---@param path string
---@param result table
---@return table[] rows
local function store(path, result)
  local server = require("host.server.store").new(path, nil, error)
  server:save(copy(result))
  local reply = require("host.server.roles.store")({ place = path, worker = "" } --[[@as any]])({
    results = server.unsaved,
  })
  assert(not reply.problem, reply.problem)
  local database <close> = assert(sqlite.open(path))
  return (assert(database:run("SELECT * FROM results")))
end

---@param home string
---@param expected table
function online.play(home, expected)
  local net <close> = Network.new(1)
  local said, join = overhear(net)
  local owner, spectator = meet(net, join)
  local result, messages = assert(net.results[1]), {}
  for _, each in ipairs(said) do
    local message = assert(protocol.decode(each.from, each.bytes))
    each.bytes = each.from == "server"
        and slim(each.bytes, assert(spectator.match).session.sources.answers)
      or each.bytes
    each.type, messages[each.from .. " " .. message.type] = message.type, true
  end
  assert(files.replace(home .. "/protocol.exchange", zstd.compress(msgpack.encode(said), 19)))
  local hash = assert(owner.match).session:state().hash
  table.insert(expected.games, { hash = hash, shared_as = "online" })
  expected.online = { result = result, spectator = 3, messages = sorted_keys(messages) }
  expected.online.rows = store(home .. "/server.sqlite", result)
end

return online
