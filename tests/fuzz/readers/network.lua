--- The readers of what other machines and programs send. None may raise anything but a fault.
local External = require("host.bots.external")
local Inputs = require("host.play.inputs")
local Network = require("support.network")
local RoomList = require("host.online.room_list")
local Session = require("host.game.session")
local address = require("host.base.address")
local archive = require("host.online.archive")
local fault = require("host.base.fault")
local folders = require("host.base.folders")
local http = require("host.server.http")
local json = require("host.base.json")
local link = require("host.online.link")
local messages = require("host.online.messages")
local protocol = require("host.online.protocol")
local rules = require("host.online.rules")
local scratch_file = require("fuzz.scratch_file")
local vary = require("fuzz.vary")
local zstd = require("luamino.zstd")

local readers = {}

local packed

--- What a reader accepts can be written and read again.
local function try_reader(sender, bytes)
  local message = protocol.decode(sender, bytes)
  if not message or message.version then return false end
  assert(protocol.decode(sender, protocol.encode(sender, message)), "it does not read back")
  return true
end

--- Messages to a room (ways 0 and 1) or to a client, in the lobby (0 and 2) or in a match, are taken
--- or refused. They never harm the room's other player.
local function deliver(way, list)
  packed = packed or rules.pack({ mode = "zen", match = "versus" })
  local net <close> = Network.new(1, { allow_mods = true })
  local peer, other = net:join({ rules = packed }), net:join({})
  net:wait(0.1)
  if way % 2 == 1 then
    peer.client:set_ready(true)
    other.client:set_ready(true)
    net:wait(0.1)
  end
  function peer.on_frame(now)
    local match = peer.client.match
    if not match then return end
    fault.catch(function()
      match:advance(Inputs.new(match.session, { match }), match:time_of(now))
      match.session:view()
    end)
  end
  for _, message in ipairs(list) do
    net:put(peer.line, peer.line[way < 2 and "up" or "down"], message)
    net:wait(0.05)
  end
  net:wait(0.2)
  local problem = other.client.problem
  assert(not problem or problem:find("owner has removed"), problem)
  return true
end

--- The first byte says to whom the messages go, and each follows its length in two bytes.
local function try_messages(bytes)
  local way = (bytes:byte(1) or 0) % 4
  local sender, list, is_any_read = way < 2 and "client" or "server", {}, false
  local at = 2
  while at < #bytes do
    local length = ("<I2"):unpack(bytes, at)
    table.insert(list, bytes:sub(at + 2, at + 1 + length))
    is_any_read = try_reader(sender, list[#list]) or is_any_read
    at = at + 2 + length
  end
  if not is_any_read then return false end
  return deliver(way, list)
end

readers.online = { try = try_messages }

readers.protocol = {
  samples = { "\2\0\0\0\0\1\0\0\0\0\0\0", "\3" .. ("\0"):rep(18), "\1\1\0\xdf\0\0\0\0", "\0no" },
  try = function(bytes)
    local from_client = try_reader("client", bytes)
    return try_reader("server", bytes) or from_client
  end,
}

local SETUP =
  { mode = "sprint", match = "race", with = { "big" }, options = { lines = 20 }, seed = 1 }
SETUP.against, SETUP.queue, SETUP.board, SETUP.rounds = { "zen" }, { "T" }, { "#........." }, 1
local HANDLING, HANDICAP = { das = 1, sdf = 2, keep_charge = true }, { attack = 50, rows = 1 }
local MEMBER = { id = 1, name = "a", score = 0, watches = false, is_ready = true, is_away = false }
local PLAYER = { name = "a", handling = HANDLING, handicap = HANDICAP }

-- stylua: ignore
local MESSAGES = {
  { "client", { type = "chat", text = "a" } },
  { "client", { type = "rules", setup = SETUP, seats = 2, by_path = { "a~1" } } },
  { "client", { type = "ready", is_ready = true, rules = 1, handling = HANDLING } },
  { "client", { type = "watch", watches = true } },
  { "client", { type = "configure", seats = 3, is_listed = true, owner = 2 } },
  { "client", { type = "add_bot", id = "greedy", speed = 1 } },
  { "client", { type = "handicap", member = 2, handicap = HANDICAP } },
  { "client", { type = "remove", member = 2 } },
  { "server", { type = "welcome", id = 1, token = ("a"):rep(32), code = "a", now = 1 } },
  { "server", { type = "chat", member = 2, name = "a", text = "b" } },
  { "server", { type = "rules", number = 2, setup = SETUP } },
  { "server", { type = "engine", api = 2 } },
  { "server", { type = "room", owner = 1, seats = 2, is_listed = false, is_playing = true,
    allows_mods = true, members = { MEMBER },
    rules = { number = 1, title = "a", rate = 60, rounds = 1, has_mod = false } } },
  { "server", { type = "start", number = 2, seed = 1, latency = 0.1, players = { PLAYER, PLAYER },
    seat = 1, origin = 1, begins = -1024, backlog = 0 } },
  { "server", { type = "result", winner = 1, digest = 1, problem = "a" } },
}

for _, message in ipairs(MESSAGES) do
  table.insert(readers.protocol.samples, protocol.encode(table.unpack(message)))
end

--- A sound message whose fields are changed, in the lobby and then in a match.
readers.online_fields = vary.target(2 * #MESSAGES, function(number)
  return MESSAGES[(number + 1) // 2][2]
end, function(message, number)
  local sender, sound = table.unpack(MESSAGES[(number + 1) // 2])
  if type(message) ~= "table" then return false end
  message.type, message.files = sound.type, nil
  local bytes = protocol.encode(sender, message)
  return try_reader(sender, bytes)
    and deliver((sender == "client" and 0 or 2) + number % 2, { bytes })
end)

readers.room_files = {
  samples = { archive.join({ ["a~1/main.lua"] = "return {}", ["b~2/é/c.png"] = "" }) },
  try = function(bytes)
    local sent = { files = zstd.compress(bytes, 1), by_path = { "b~2" } }
    return fault.catch(rules.index, sent, { shipped = require("host.mods").shipped })
  end,
}

local function is_clean(text, length)
  return messages.clean(text, length) == text
end

--- The rooms are safe to show and to join, or else the problem is safe to show.
readers.room_list = {
  try = function(bytes)
    local socket = { close = function() end }
    function socket.receive()
      return bytes
    end
    local list = RoomList.new(function()
      return socket
    end)
    list:update(0)
    assert(list:update(1), "it took no answer")
    assert(
      list.rooms and not list.problem or is_clean(list.problem, 1000),
      "the problem is not text"
    )
    for number, room in ipairs(list.rooms or {}) do
      assert(number <= 200 and is_clean(room.title, 80), "a title is not text")
      for _, count in ipairs({ "players", "seats", "spectators" }) do
        assert(math.type(room[count]) == "integer", count)
      end
      local place = link.read(link.write({ server = "ws://127.0.0.1:7640", code = room.code }))
      assert(place and place.server == "ws://127.0.0.1:7640" and place.code == room.code, room.code)
    end
    return list.rooms
  end,
}

--- Links are only read. Nothing connects to them.
readers.links = {
  samples = {
    "https://example.org/a/Room",
    "FW0001ABCD.room",
    "[::1]:80/a",
    "1.2.3.4/a",
    "::ffff:1.2.3.4",
  },
  try = function(bytes)
    local normal, place = address.normal(bytes), link.read(bytes, "ws://127.0.0.1:1")
    assert(not normal or address.normal(normal) == normal and address.network(normal))
    address.split(bytes)
    for _, written in ipairs(place and { link.write(place), link.short_code(place) } or {}) do
      local again = #written < 390 and link.read(written) or place
      assert(again.code:lower() == place.code:lower(), "a link leads to another room")
    end
    return place
  end,
}

readers.site_paths = {
  samples = { "/a/b.js", "/room", "/a/../../secret.txt" },
  try = function(bytes)
    for _, name in ipairs({ "secret.txt", "site/index.html", "site/a/b.js" }) do
      if not require("luamino.files").info(folders.data .. "/" .. name) then
        scratch_file(name, "")
      end
    end
    local page = http.site(folders.data .. "/site", "/" .. bytes:sub(2))
    assert(not page.path or page.path:find("/site/", 1, true), "a file is outside the site")
    http.encode(page, { if_none_match = bytes, method = "GET" })
    return page.path
  end,
}

readers.headers = {
  samples = { "a.local:80\nhttp://a.local:80\n10.0.0.1, ::1", "[::1]\nnull\n" },
  try = function(bytes)
    local gate =
      require("host.server.gate").new({ proxies = { "::1" }, origins = { "https://a/" } })
    local host, origin, forwarded_for = bytes:match("^([^\n]*)\n?([^\n]*)\n?(.*)")
    assert(address.normal(gate:behind("::1", forwarded_for)), "a visitor's address is not one")
    return gate:allows_origin(
      { host = host, origin = origin, forwarded_for = forwarded_for },
      "::1"
    )
  end,
}

local session

--- Stands for a program that says each of some things in turn.
local function talker(lines)
  local child = { send = function() end, close = tostring }
  function child.line()
    if not lines[1] then return nil, "gone" end
    return json.encode(table.remove(lines, 1))
  end
  return child
end

local function suggestion(letter, x)
  local location = { type = letter, orientation = "north", x = x, y = 0 }
  return { type = "suggestion", moves = { { location = location, spin = "none" } } }
end

readers.bot_protocol = vary.among({
  { { type = "info", name = "a" }, { type = "ready" }, suggestion("T", 1), suggestion("O", 5) },
  { { type = "info" }, { type = "error", reason = "a" } },
}, function(lines)
  session = session or Session.new({ mode = "zen", seed = 1, queue = { "T", "I", "O" } })
  session:restart()
  local bots = require("host.bots").new({ { command = "", time = 0 } }, { report = function() end })
  bots.strategies[1].start = function(self)
    local subprocess = require("host.base.subprocess")
    local shell = subprocess.shell
    function subprocess.shell()
      return talker(type(lines) == "table" and lines or {})
    end
    External.start(self)
    subprocess.shell = shell
  end
  bots:join(session):advance(60 << 10)
  return session:state().pieces == 2
end)

return readers
