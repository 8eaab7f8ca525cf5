--- A room and its clients on a simulated network, with a clock of its own. Messages arrive in
--- order, as over TCP, after a delay with jitter. A line can stall or be cut.
local Client = require("host.online.client")
local Room = require("host.online.room")
local copy = require("host.base.copy")
local core = require("luamino.core")

local MS = 1000000

local Network = { MS = MS, FRAME = 1000 * MS // 60 }
Network.__index = Network

--- `options` are laid over those of the room.
function Network.new(seed, options)
  local self = setmetatable({ now = 0, pipes = {}, peers = {}, logged = {}, results = {} }, Network)
  self.random = core.random(seed or 1, "network")
  self.room = Room.new(copy({
    code = "test",
    random = function(count)
      local bytes = {}
      for i = 1, count do
        bytes[i] = self.random:integer(0, 255)
      end
      return string.char(table.unpack(bytes))
    end,
    log = function(event, fields)
      table.insert(self.logged, copy(fields, { event = event }))
    end,
    on_result = function(result)
      table.insert(self.results, result)
    end,
  }, options))
  return self
end

--- Puts a message, or with false the end of the connection, on one way of a line.
function Network:put(line, pipe, bytes)
  if pipe.is_cut then return end
  local delay = line.delay + self.random:integer(-line.jitter, line.jitter)
  pipe.last = math.max(pipe.last or 0, self.now + math.max(0, delay), line.stalled_until)
  table.insert(pipe, { at = pipe.last, bytes = bytes })
  -- A WebSocket's frame adds 2 bytes on the way down, and 6 on the way up.
  line.bytes = line.bytes + (bytes and #bytes + (pipe.connection and 6 or 2) or 0)
end

--- Opens a connection over a line, and returns the client's end of it.
function Network:dial(line)
  if self.now < line.down_until then return nil, "the network is down" end
  local up, down = {}, {}
  line.up, line.down = up, down
  up.connection = {
    send = function(_, bytes)
      self:put(line, down, line.tamper and line.tamper(bytes) or bytes)
    end,
    close = function()
      self:put(line, down, false)
    end,
  }
  table.insert(self.pipes, up)
  self.room:connect(up.connection, self.now)
  return {
    send = function(_, bytes)
      self:put(line, up, bytes)
    end,
    close = function()
      self:put(line, up, false)
    end,
    receive = function()
      if not down[1] or down[1].at > self.now then return nil end
      if not down[1].bytes then return nil, "the connection has closed" end
      return table.remove(down, 1).bytes
    end,
  }
end

--- A line with this delay and jitter each way, in milliseconds.
function Network.line(delay, jitter)
  return { delay = delay * MS, jitter = jitter * MS, stalled_until = 0, down_until = 0, bytes = 0 }
end

--- Loses all that is on a line, and keeps it down for some milliseconds. Unless that `is_noticed`,
--- neither end is told.
function Network:cut(line, milliseconds, is_noticed)
  line.down_until = self.now + milliseconds * MS
  for _, pipe in ipairs({ line.up, line.down }) do
    while table.remove(pipe) do
    end
    pipe[1], pipe.is_cut = is_noticed and { at = self.now, bytes = false } or nil, true
  end
end

--- Adds a client, as a peer: `client`, `line`, `told`, and `now()`, which is its machine's own time.
--- The peer's `on_frame(now)` is called after each of its updates, which come every `period` frames.
function Network:join(options, line)
  local skew = self.random:integer(0, 1 << 50)
  local peer = { line = line or Network.line(0, 0), told = {} }
  function peer.now()
    return self.now + skew
  end
  peer.client = Client.new(copy({
    name = "Player",
    unsaved = true,
    dial = function()
      return self:dial(peer.line)
    end,
    notify = function(what, value)
      peer.told[what] = value or true
    end,
  }, options))
  table.insert(self.peers, peer)
  return peer
end

--- Runs the server for a frame, to the nanosecond, and then each client once.
function Network:step()
  local room, last = self.room, self.now + Network.FRAME
  while true do
    local at, first = room.due, nil
    for _, pipe in ipairs(self.pipes) do
      if pipe[1] and pipe[1].at < at then
        at, first = pipe[1].at, pipe
      end
    end
    if at > last then break end
    self.now = math.max(self.now, at)
    local bytes = first and table.remove(first, 1).bytes
    if bytes then
      room:receive(first.connection, bytes, self.now)
    elseif first then
      room:disconnect(first.connection, self.now)
    else
      room:update(self.now)
    end
  end
  self.now = last
  for _, peer in ipairs(self.peers) do
    if not peer.is_frozen and self.now // Network.FRAME % (peer.period or 1) == 0 then
      peer.client:update(peer.now())
      if peer.on_frame then peer.on_frame(peer.now()) end
    end
  end
end

function Network:wait(seconds)
  for _ = 1, seconds * 60 // 1 do
    self:step()
  end
end

--- Runs until a condition holds, which it must within some seconds.
function Network:await(seconds, condition)
  for _ = 1, seconds * 60 do
    if condition() then return end
    self:step()
  end
  error(("nothing came of %d seconds"):format(seconds), 2)
end

function Network:close()
  self.room:close()
  for _, peer in ipairs(self.peers) do
    peer.client:leave()
    if peer.client.match then peer.client.match.session:close() end
  end
end

Network.__close = Network.close

return Network
