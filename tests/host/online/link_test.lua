local RoomList = require("host.online.room_list")
local json = require("host.base.json")
local link = require("host.online.link")
local protocol = require("host.online.protocol")
local t = require("support.test")

t.test("a room is read from any way of naming it", function()
  local den = { server = "ws://192.168.1.20:7640", code = "k7m2qx" }
  for _, words in ipairs({
    "ws://192.168.1.20:7640/k7m2qx",
    " HTTP://192.168.1.20:7640/k7m2qx/\r\n",
    "http://192.168.1.20:7640/k7m2qx?from=chat#top",
    "\u{feff}192.168.1.20/k7m2qx\u{a0}",
    "30AG08M.k7m2qx",
    "3oago8m.k7m2qx",
  }) do
    t.equal(link.read(words), den, words)
  end
  t.equal(link.read("k7m2qx", den.server), den)
  t.equal(link.read("https://example.org/a/b-c"), { server = "wss://example.org/a", code = "b-c" })
  t.equal(link.read("ws://[::1]:9/duel"), { server = "ws://[::1]:9", code = "duel" })
  t.equal(
    { link.write(den), link.short_code(den) },
    { "http://192.168.1.20:7640/k7m2qx", "30AG08M.K7M2QX" }
  )
end)

t.test("other text names no room", function()
  for _, words in ipairs({
    "",
    "k7m2qx",
    "example.org",
    "http://example.org/",
    "file://host/room",
    "ws://user@host/room",
    "ws://host/a room",
    "ws://host/\27[2J",
    "ZZZZZZZ.room",
    ("a/"):rep(100000),
  }) do
    t.equal(link.read(words), nil, words:sub(1, 40))
  end
end)

t.test("a short code gives back its address and port", function()
  math.randomseed(17)
  for turn = 1, 500 do
    local a, b, c, d = ("BBBB"):unpack(("I4"):pack(math.random(0, 0xffffffff)))
    local port = turn % 2 == 0 and 7640 or math.random(1, 65535)
    local place = { server = ("ws://%d.%d.%d.%d:%d"):format(a, b, c, d, port), code = "Duel" }
    t.equal(link.read(link.short_code(place)), place)
  end
  t.equal(link.short_code({ server = "wss://example.org", code = "duel" }), nil)
end)

t.test("a list of rooms is not trusted", function()
  local function list_of(bytes)
    local list = RoomList.new(function()
      return {
        receive = function()
          return bytes
        end,
        close = function() end,
      }
    end)
    list:update(0)
    assert(list:update(60e9))
    return list
  end
  local room = { code = "a", title = "x\n\u{202e}y", players = 1, seats = 2, spectators = 0 }
  room.is_playing, room.has_mod = false, false
  t.equal(list_of(json.encode({ room })).rooms[1].title, "x  y")
  room.code = "../metrics"
  t.equal(list_of(json.encode({ room })).rooms, {})
  for _, bytes in ipairs({ "", "7", "[1]", '[{"code":"a"}]', "\xff" }) do
    t.equal(list_of(bytes).problem, "the server sent no list of rooms", bytes)
  end
  t.equal(list_of(protocol.refusal("it is full")).problem, "it is full")
  t.equal(list_of(nil).problem, "the server does not answer")
end)
