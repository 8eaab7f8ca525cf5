--- The server of `luamino serve`. It lets connections in, and passes their messages to their rooms.
--- All that could be slow, which is running rules and using the database, happens in other
--- processes.
local Bucket = require("host.server.bucket")
local Connection = require("host.server.connection")
local Gate = require("host.server.gate")
local Rooms = require("host.server.rooms")
local Simulators = require("host.server.simulators")
local Store = require("host.server.store")
local address = require("host.base.address")
local codes = require("host.server.codes")
local engine = require("host.online.engine")
local fault = require("host.base.fault")
local http = require("host.server.http")
local log = require("host.server.log")
local metrics = require("host.server.metrics")
local protocol = require("host.online.protocol")
local service = require("luamino.service")
local system = require("luamino.system")

local MEGABYTE, MILLISECOND, SECOND = 1024 * 1024, 1000000, 1000000000

--- How often the rooms' clocks and the other processes are attended to, at most.
local TICK = 5 * MILLISECOND

--- Each wait looks at every socket. So with this many connections, a turn lasts at least so long,
--- and takes several messages at once.
local MANY, LEAST_TURN = 64, MILLISECOND

--- The longest wait, so that a request to stop is soon noticed.
local NAP = 100 * MILLISECOND

--- The first byte of a message that clients send by themselves, and that so keeps no room open.
local PING = protocol.encode("client", { type = "ping", sent = 0 }):byte(1)

--- A link to a room with such a code would not open the room.
local OWN_PAGES = { health = true, metrics = true }

--- So many connections past a limit are told why they are refused. More are just cut.
local SPARE = 8

--- What a client is told when it passes a limit, with the limit's value.
local REFUSALS = {
  connections = "the server is full, at its limit of %d connections",
  rooms = "the server is full, at its limit of %d rooms",
  mod_megabytes = "the server holds its limit of %d MB of mods; try again later",
  connections_per_address = "your address is over the limit of %d connections",
  rooms_per_address = "your address is at the limit of %d rooms",
  connects_per_minute = "your address is over the limit of %d new connections a minute",
  guesses_per_minute = "your address has tried over %d new or wrong codes a minute; wait a little",
  messages_per_second = "you are over the limit of %d messages a second",
  kilobytes_per_second = "you are over the limit of %d KB a second",
  hello_seconds = "nothing was sent within %d seconds",
  origin = "this server takes no players from this web site; its host can allow it with --origin",
  code = "a room's code is 1 to 64 letters, digits, dashes and underscores",
  reserved = "'%s' is a page of the server's own, so a room needs another code",
  size = "%s",
  no_room = "there is no such room",
}

---@class luamino.ServerOptions
---@field host string numeric
---@field port integer
---@field limits luamino.ServerLimits
---@field database string
---@field allow_mods? boolean
---@field site? string the folder of the browser build
---@field worker? string its name among several
---@field proxies? string[] the addresses whose X-Forwarded-For is believed
---@field origins? string[] the other web sites that may connect

---@class luamino.ServerTotals
---@field messages integer
---@field received integer
---@field sent integer
---@field slow_turns integer

---@class luamino.Server
---@field port integer
---@field rooms luamino.Rooms
---@field simulators luamino.Simulators
---@field store luamino.Store
---@field connection_count integer
---@field refusals table<string, integer> by cause
---@field totals luamino.ServerTotals
---@field package options luamino.ServerOptions
---@field package hub luamino.Hub
---@field package gate luamino.Gate
---@field package connections table<integer, luamino.ServerConnection>
---@field package refusal_lines luamino.Bucket keeps a flood of refusals out of the log
local Server = {}
Server.__index = Server

--- Starts to listen. It lowers the limit on connections if the system allows too few.
---@param options luamino.ServerOptions
---@return luamino.Server
function Server.new(options)
  local limits = options.limits
  -- A connection may hold a file open too, and each process takes three.
  local files =
    service.allow_files(2 * limits.connections + 3 * (limits.processes + system.cores) + 64)
  limits.connections =
    math.max(1, math.min(limits.connections, files - math.min(files // 4, 512) - SPARE))
  local hub, cause = require("luamino.hub").open({
    host = options.host,
    port = options.port,
    max_connections = limits.connections + SPARE,
    max_message = options.allow_mods and protocol.MAX_MESSAGE or protocol.MAX_SMALL,
    max_queue = 3 * protocol.MAX_MESSAGE,
    max_buffered = 256 * MEGABYTE,
  })
  if not hub then
    return fault.usage("cannot listen on %s: %s", address.join(options.host, options.port), cause)
  end
  engine.message() -- it is read and packed now, and not while inputs wait
  local self = setmetatable({ options = options, hub = hub, port = hub:port() }, Server)
  self.gate, self.simulators = Gate.new(options), Simulators.new(limits)
  self.rooms = Rooms.new(options, self.simulators, function(result)
    self.store:save(result)
  end)
  self.store = Store.new(options.database, options.worker, function()
    return self.rooms:list()
  end)
  self.connections, self.connection_count, self.refusals = {}, 0, {}
  self.totals = { messages = 0, received = 0, sent = 0, slow_turns = 0 }
  self.refusal_lines = Bucket.new(10, 100, system.now())
  return self
end

--- Counts and logs a refusal, and gives its words.
---@package
---@param connection luamino.ServerConnection
---@param cause string a key of REFUSALS
---@param detail? string goes in the words, in place of a limit's value
---@return string
function Server:refusal(connection, cause, detail)
  self.refusals[cause] = (self.refusals[cause] or 0) + 1
  if self.refusal_lines:take(1, system.now()) then
    log("refuse", {
      cause = cause,
      address = connection.visitor and connection.visitor.address or connection.peer,
    })
  end
  return REFUSALS[cause]:format(detail or self.options.limits[cause])
end

---@package
---@param connection luamino.ServerConnection
---@param cause string
function Server:refuse(connection, cause)
  connection:refuse(self:refusal(connection, cause))
end

--- Counts a connection against its address, once that is known. Returns the limit that it passes,
--- if any.
---@package
---@param connection luamino.ServerConnection
---@param forwarded_for string?
---@param now integer
---@return string?
function Server:admit(connection, forwarded_for, now)
  if not connection.visitor then
    local visitor, excess = self.gate:enter(self.gate:behind(connection.peer, forwarded_for), now)
    connection.visitor, connection.excess = visitor, connection.excess or excess
  end
  return connection.excess
end

--- The listed rooms of all workers, as JSON.
---@package
---@param now integer
---@return string
function Server:room_list(now)
  local items = {}
  for _, list in ipairs({ self.rooms:list(), table.unpack(self.store:rooms_elsewhere(now)) }) do
    if list ~= "[]" then items[#items + 1] = list:sub(2, -2) end
  end
  return "[" .. table.concat(items, ",") .. "]"
end

--- Takes a connection to its room on its first message, and makes the room if need be.
---@package
---@param connection luamino.ServerConnection
---@param hello string
---@param now integer
---@return string? cause why not
function Server:seat(connection, hello, now)
  local rooms, limits, visitor = self.rooms, self.options.limits, assert(connection.visitor)
  local path = assert(connection.path)
  local hosted = not codes.LENGTHS[path] and rooms:find(path) or nil
  -- An address that has used up its guesses is refused a right code too, or it could go on
  -- guessing.
  if visitor.guesses:level(now) < 1 and not (hosted and hosted.room:summary().is_listed) then
    return "guesses_per_minute"
  end
  if not hosted then
    visitor.guesses:take(1, now)
    if not protocol.creates(hello) then return "no_room" end
    if rooms.count >= limits.rooms then return "rooms" end
    if visitor.rooms >= limits.rooms_per_address then return "rooms_per_address" end
    hosted = rooms:open(path, visitor, now)
  end
  connection.hosted, hosted.connections[connection] = hosted, true
  rooms:call(hosted, "connect", connection, now)
  return nil
end

---@alias luamino.OnHubEvent
---| fun(server: luamino.Server, from: luamino.ServerConnection, what: any, now: integer)

--- By the kind of the hub's event.
---@type table<string, luamino.OnHubEvent>
local on = {}

function on.accept(server, connection, _, now)
  local limits = server.options.limits
  server.connections[connection.id], server.connection_count =
    connection, server.connection_count + 1
  if server.connection_count > limits.connections then connection.excess = "connections" end
  if server.gate:is_proxy(connection.peer) then return end
  server:admit(connection, nil, now)
  if connection.visitor.connections > limits.connections_per_address + SPARE then
    server:refuse(connection, "connections_per_address")
  end
end

function on.request(server, connection, request, now)
  local path, excess = request.path or "", server:admit(connection, request.forwarded_for, now)
  local page ---@type luamino.Page
  if path == "/health" then
    page = { status = 200, body = "ok\n" }
  elseif excess then
    page = {
      status = excess == "connections" and 503 or 429,
      body = server:refusal(connection, excess) .. "\n",
    }
  elseif not request.method then
    page = { status = 405, body = "Only GET and HEAD are answered.\n" }
  elseif
    address.is_loopback(server.options.host)
    and not server.gate:knows_host(request, connection.peer)
  then
    page = { status = 403, body = server:refusal(connection, "origin") .. "\n" }
  elseif path == "/metrics" then
    page = { status = 200, type = "text/plain; version=0.0.4", body = metrics(server) }
  elseif path == "/rooms" then
    page = { status = 200, type = "application/json", body = server:room_list(now) }
  else
    page = http.site(server.options.site, path)
  end
  connection.is_closing = true
  server.hub:respond(connection.id, http.encode(page, request))
end

function on.open(server, connection, request, now)
  local limits = server.options.limits
  connection.path = (request.path or ""):match("^/?(.-)/?$")
  local cause = server:admit(connection, request.forwarded_for, now)
    or not server.gate:allows_origin(request, connection.peer) and "origin"
    or not protocol.is_code(connection.path) and "code"
  if cause then return server:refuse(connection, cause) end
  if OWN_PAGES[connection.path] then
    return connection:refuse(server:refusal(connection, "reserved", connection.path))
  end
  if connection.path == "rooms" then
    connection:send(server:room_list(now))
    return connection:close()
  end
  local rate = limits.kilobytes_per_second * 1024
  connection.messages = Bucket.new(limits.messages_per_second, 10 * limits.messages_per_second, now)
  connection.bytes =
    Bucket.new(rate, 10 * rate + (server.options.allow_mods and 2 * protocol.MAX_MESSAGE or 0), now)
end

function on.message(server, connection, bytes, now)
  local totals = server.totals
  totals.messages, totals.received = totals.messages + 1, totals.received + #bytes
  if connection.is_closing then return end
  local cause = not connection.messages:take(1, now) and "messages_per_second"
    or not connection.bytes:take(#bytes, now) and "kilobytes_per_second"
    or not connection.hosted and server:seat(connection, bytes, now)
    or #bytes > protocol.MAX_SMALL
      and not server.rooms:hold(connection.hosted, #bytes)
      and "mod_megabytes"
  if cause then return server:refuse(connection, cause) end
  if bytes:byte(1) ~= PING then connection.hosted.heard = now end
  server.rooms:call(connection.hosted, "receive", connection, bytes, now)
end

function on.overflow(server, connection, reason)
  local advice = server.options.allow_mods and "" or "; this server takes no mods"
  connection:refuse(server:refusal(connection, "size", reason .. advice))
end

function on.close(server, connection, _, now)
  local visitor, hosted = connection.visitor, connection.hosted
  server.connections[connection.id], server.connection_count = nil, server.connection_count - 1
  if visitor then visitor.connections = visitor.connections - 1 end
  if not hosted then return end
  hosted.connections[connection] = nil
  server.rooms:call(hosted, "disconnect", connection, now)
end

--- Waits for events, and acts on them. Returns when the wait ended.
---@package
---@param milliseconds integer
---@return integer now
function Server:listen(milliseconds)
  local hub, connections = self.hub, self.connections
  hub:wait(milliseconds)
  local now = system.now()
  for kind, id, detail in hub.next, hub do
    local connection = kind == "accept" and Connection.new(hub, id, self.totals, detail, now)
      or connections[id]
    if connection then on[kind](self, connection, detail, now) end
  end
  return now
end

--- What is done once a second.
---@package
---@param now integer
function Server:sweep(now)
  local patience = self.options.limits.hello_seconds * SECOND
  for _, connection in pairs(self.connections) do
    if not (connection.hosted or connection.is_closing) and now - connection.since > patience then
      self:refuse(connection, "hello_seconds")
    end
  end
  self.gate:sweep(now)
  self.rooms:sweep(now)
  self.simulators:take_stock()
end

--- Tells everyone, and gives the last messages and results a moment to go out.
---@package
function Server:stop()
  local reason, deadline = "the server is stopping", system.now() + 2 * SECOND
  for _, hosted in pairs(self.rooms.by_code) do
    self.rooms:close(hosted, reason)
  end
  self.simulators:close()
  while self.connection_count > 0 and system.now() < deadline do
    for _, connection in pairs(self.connections) do
      if not connection.is_closing then connection:refuse(reason) end
    end
    self:listen(10)
  end
  self.hub:free()
  self.store:close()
  log("stop")
end

--- Serves until SIGTERM or Ctrl+C, which `service.catch_stop` must be catching.
function Server:run()
  collectgarbage("generational") -- messages are short-lived, and it has no long cycle
  local next_tick, next_sweep, wake = 0, 0, 0
  while not service.is_stopping() do
    local now = self:listen(math.max(0, (wake - system.now() + MILLISECOND - 1) // MILLISECOND))
    wake = next_tick -- an event may have left work for the tick
    if now >= next_tick then
      if now >= next_sweep then
        next_sweep = now + SECOND
        self:sweep(now)
      end
      self.rooms:update(now)
      self.store:update(now)
      local is_busy = self.simulators:update(now) or self.store:is_busy()
      next_tick = now + TICK
      wake = is_busy and next_tick or math.max(next_tick, math.min(self.rooms.due, now + NAP))
    end
    local taken = system.now() - now
    if taken > 10 * MILLISECOND then self.totals.slow_turns = self.totals.slow_turns + 1 end
    if self.connection_count >= MANY and taken < LEAST_TURN then
      system.sleep(LEAST_TURN - taken)
    end
  end
  self:stop()
end

return Server
