-- A hub and its clients, in one process, on loopback.
local system = require("luamino.system")
local t = require("support.test")

local MB = 1024 * 1024

local function listen(changes)
  if not package.preload["luamino.hub"] then t.skip("it needs libwebsockets") end
  local options = { host = "127.0.0.1", max_connections = 16 }
  options.max_message, options.max_queue, options.max_buffered = 4 * MB, 8 * MB, 32 * MB
  for name, value in pairs(changes or {}) do
    options[name] = value
  end
  local hub = assert(require("luamino.hub").open(options))
  t.defer(function()
    hub:free()
  end)
  return hub
end

--- A client, and a function that runs both ends until the hub has an event of some kind, or for
--- "received", until the client has news.
local function dial(hub, path)
  local url = ("ws://127.0.0.1:%d%s"):format(hub:port(), path or "")
  local socket = assert(require("luamino.websocket").connect(url))
  t.defer(function()
    socket:close()
  end)
  local received, events, has_ended = {}, {}, false
  local function await(wanted)
    local deadline = system.now() + 60e9
    while system.now() < deadline do
      if wanted == "received" and received[1] then
        return table.unpack(table.remove(received, 1), 1, 2)
      end
      for i, event in ipairs(events) do
        if event[1] == wanted then return table.unpack(table.remove(events, i), 2) end
      end
      hub:wait(1)
      for kind, id, detail in hub.next, hub do
        table.insert(events, { kind, id, detail })
      end
      local message, reason = socket:receive()
      if message or reason and not has_ended then table.insert(received, { message, reason }) end
      has_ended = reason ~= nil
    end
    error("no " .. wanted)
  end
  return socket, await
end

t.test("messages of any size pass both ways, whole and in order", function()
  local hub = listen()
  local socket, await = dial(hub, "/a%20room?x=1")
  local messages = { "first\0", "", ("0123456789\255"):rep(300000), ("x"):rep(16384), "last" }
  for _, message in ipairs(messages) do
    socket:send(message)
  end
  t.equal(select(2, await("accept")), "127.0.0.1")
  local id, request = await("open")
  t.equal(request, { method = "GET", path = "/a room", host = "127.0.0.1:" .. hub:port() })
  for i, message in ipairs(messages) do
    assert(select(2, await("message")) == message, i)
    hub:send(id, message)
  end
  hub:close(id, ("é"):rep(100))
  for i, message in ipairs(messages) do
    assert(await("received") == message, i)
  end
  t.equal({ await("received") }, { nil, ("é"):rep(61) })
  t.equal(await("close"), id)
  hub:send(id, "to nobody")
end)

t.test("a client's last message arrives before its leaving", function()
  local socket, await = dial(listen())
  await("open")
  socket:send("hello")
  await("message")
  socket:send("bye")
  socket:close()
  t.equal(select(2, await("message")), "bye")
  await("close")
end)

t.test("a message over the limit is not taken, and its sender can still be told so", function()
  local hub = listen({ max_message = 2048 })
  local socket, await = dial(hub)
  socket:send(("x"):rep(2048))
  t.equal(#select(2, await("message")), 2048)
  socket:send(("x"):rep(2049))
  socket:send(("x"):rep(4 * MB))
  local id, reason = await("overflow")
  t.equal(reason, "a message is over the limit of 2 KB")
  hub:send(id, "too long")
  hub:close(id)
  t.equal(await("received"), "too long")
end)

t.test("a full hub takes small messages and no large ones", function()
  local socket, await = dial(listen({ max_buffered = 1 }))
  socket:send("small")
  t.equal(select(2, await("message")), "small")
  socket:send(("x"):rep(100000))
  t.contains(select(2, await("overflow")), "no room")
end)

t.test("a large message to many is held once", function()
  local hub, large = listen({ max_buffered = 3 * MB }), ("0123456789\255"):rep(200000)
  local socket, await = dial(hub)
  local id = await("open")
  for _ = 1, 3 do
    hub:send(id, large)
  end
  for i = 1, 3 do
    assert(await("received") == large, i)
  end
  hub:send(id, large)
  hub:send(id, large:reverse())
  t.equal({ await("close") }, { id, "too much is waiting to be sent" })
  socket:close()
end)

t.test("a connection whose queue passes the limit is dropped", function()
  local hub = listen({ max_queue = 10000 })
  local _, await = dial(hub)
  local id = await("open")
  for _ = 1, 11 do
    hub:send(id, ("x"):rep(1000))
  end
  t.equal({ await("close") }, { id, "too much is waiting to be sent" })
end)

t.test("a port that is taken or closed is reported", function()
  local hub = listen()
  local port = hub:port()
  t.fails(function()
    listen({ port = port })
  end, "the port is taken")
  local other = listen()
  local id = hub:connect("127.0.0.1", other:port(), "/")
  local socket = require("luamino.websocket").connect("ws://127.0.0.1:" .. other:port())
  other:free()
  t.contains(select(2, socket:receive(60000)), "cannot connect")
  repeat
    hub:wait(100)
    local kind, closed = hub:next()
    if kind then t.equal({ kind, closed }, { "close", id }) end
  until kind
end)

t.test("a malformed address is refused at once", function()
  listen()
  local bad =
    "http://a/ ws:// ws://a:0 ws://a:65536 ws://a:/ ws://+a ws://a/\r\n ws://[::1 ws://a\0b"
  for url in bad:gmatch("[^ ]+") do
    local socket, cause = require("luamino.websocket").connect(url)
    t.equal(socket, nil, url)
    t.contains(cause, "ws://HOST:PORT/ROOM")
  end
end)
