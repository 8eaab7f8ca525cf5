-- What passes a limit is told so, and the server goes on.
local protocol = require("host.online.protocol")
local servers = require("support.server")
local t = require("support.test")

local UPGRADE = "GET /rooms HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
  .. "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n%s\r\n"

--- Asks for the list of rooms by a WebSocket with more headers, and gives the start of the answer.
local function ask(server, headers)
  return servers.read(servers.tcp(server.port, UPGRADE:format(headers)), "\r\n\r\n\x82(.-)\x88")
end

t.test("connections are limited, for an address and in all", function()
  for limit, words in pairs({
    connections = "server is full",
    connections_per_address = "your address",
  }) do
    local server = servers.start("--limit " .. limit .. "=2")
    local first, second = servers.create(server.url .. "/a"), servers.create(server.url .. "/b")
    t.contains(servers.join(server.url .. "/a"):refusal(), words, "2 connections")
    t.equal(server:get("/health"), 200)
    first:ping()
    second.socket:close()
    servers.await("a free place", function()
      return server:get("/rooms") == 200
    end)
  end
end)

t.test("rooms are limited, for an address and in all", function()
  for limit, words in pairs({ rooms = "server is full", rooms_per_address = "your address" }) do
    local server = servers.start("--limit " .. limit .. "=1")
    local owner = servers.create(server.url .. "/a")
    t.contains(servers.join(server.url .. "/new", { creates = true }):refusal(), words, "1 rooms")
    t.equal(server:metric(('refusals_total{cause="%s"}'):format(limit)), 1)
    owner:send({ type = "leave" })
    owner:refusal()
    servers.create(server.url .. "/b")
  end
end)

t.test(
  "once its guesses are used up, an address cannot tell a right code from a wrong one",
  function()
    local server = servers.start("--limit guesses_per_minute=3")
    local private, public =
      servers.create(server.url .. "/new"), servers.create(server.url .. "/new")
    public:send({ type = "configure", is_listed = true })
    public:await("room", function(room)
      return room.is_listed
    end)
    t.equal(servers.join(server.url .. "/wrong"):refusal(), "there is no such room")
    local wrong = servers.await("the limit", function()
      return servers.join(server.url .. "/wrong"):refusal():match(".*wait a little")
    end)
    t.equal(servers.join(server.url .. "/" .. private.code):refusal(), wrong)
    servers.join(server.url .. "/" .. public.code):await("welcome")
  end
)

t.test(
  "behind a trusted proxy each address has its own limits, and otherwise the header is ignored",
  function()
    local limit = "--limit connects_per_minute=1"
    local proxied, direct = servers.start(limit .. " --proxy 127.0.0.1"), servers.start(limit)
    for server, want in pairs({ [proxied] = { 200, 200, 429 }, [direct] = { 200, 429, 429 } }) do
      local got = {}
      for i, claim in ipairs({ "192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.2" }) do
        got[i] = server:get("/rooms", "X-Forwarded-For: " .. claim .. "\r\n")
      end
      t.equal(got, want)
    end
  end
)

t.test("a flood of messages or of bytes cuts off its sender alone", function()
  local server = servers.start("--limit messages_per_second=5,kilobytes_per_second=1")
  local owner = servers.create(server.url .. "/a")
  local quick, large = servers.join(server.url .. "/a"), servers.join(server.url .. "/a")
  for _ = 1, 500 do
    quick:send({ type = "ping", sent = 1 })
  end
  t.contains(quick:refusal(), "5 messages a second")
  large.socket:send(("x"):rep(20000))
  t.contains(large:refusal(), "1 KB a second")
  owner:ping()
end)

t.test("a server without --allow-mods says so to a mod of any size", function()
  local server = servers.start()
  for _, size in ipairs({ 10, 4 * 1024 * 1024 }) do
    local owner = servers.create(server.url .. "/new")
    owner:send({ type = "rules", setup = { mode = "a", match = "b" }, files = ("x"):rep(size) })
    t.fails(function()
      owner:await("rules")
    end, "this server takes no mods")
  end
end)

t.test("silent connections and idle rooms are let go", function()
  local server = servers.start("--limit hello_seconds=2,idle_seconds=2")
  local unfinished = servers.tcp(server.port, "GET / HT")
  local silent = servers.tcp(server.port, UPGRADE:gsub("/rooms", "/a"):format(""))
  local idle = servers.create(server.url .. "/b")
  t.fails(function()
    servers.await("the room's end", function()
      idle:ping()
    end)
  end, "idle for 2 seconds")
  servers.read(silent, "nothing was sent within 2 seconds")
  t.equal(servers.read(unfinished), "")
end)

t.test("a page of another site is refused, unless the host has named it", function()
  local server = servers.start("--origin https://friend.example")
  t.contains(ask(server, "Origin: https://evil.example\r\n"), "--origin")
  t.contains(ask(server, "Origin: https://friend.example\r\n"), "[]")
  t.contains(ask(server, "Origin: http://127.0.0.1\r\n"), "[]")
  t.equal(server:get("/metrics", "Host: rebound.example\r\n"), 403)
end)

t.test("a browser is served though it brings the cookies of other sites", function()
  local server = servers.start()
  local cookies = "Cookie: " .. ("a=" .. ("x"):rep(3998) .. "; "):rep(3) .. "b=1\r\n"
  t.equal(server:get("/health", "Host: 127.0.0.1\r\n" .. cookies), 200)
  t.contains(ask(server, cookies), "[]")
end)

t.test("nonsense at any stage harms nothing", function()
  local server = servers.start()
  local owner = servers.create(server.url .. "/a")
  local http2 =
    "GET / HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: h2c\r\nHTTP2-Settings: AA\r\n\r\n"
  for _, bytes in ipairs({
    "\0\1\2\3\r\n\r\n",
    http2,
    "GET /" .. ("a"):rep(2000) .. " HTTP/1.1\r\n\r\n",
    "GET /%00%zz HTTP/1.1\r\n\r\n",
    "GET /health HTTP/1.1\r\n\r\nGET /health HTTP/1.1\r\n\r\n",
    "POST / HTTP/1.1\r\nContent-Length: 3\r\n\r\nabc",
  }) do
    servers.read(servers.tcp(server.port, bytes))
  end
  t.contains(servers.join(server.url .. "/a/b"):refusal(), "letters, digits")
  for _, bytes in ipairs({ "", "\1", "\255\255", protocol.refusal("no") }) do
    local visitor = servers.join(server.url .. "/b", false)
    visitor.socket:send(bytes)
    visitor:refusal()
  end
  owner:ping()
  t.equal(server:metric("rooms"), 1)
  assert(not server:log():find(" bug "), server:log())
end)
