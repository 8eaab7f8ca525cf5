--- The workloads of `bench tenfold` that are a server's. The rooms are in this process, and their
--- clock runs as fast as they can.
local Client = require("host.online.client")
local Room = require("host.online.room")
local core = require("luamino.core")
local folders = require("host.base.folders")
local limits = require("host.online.limits")
local open_store = require("host.server.roles.store")
local protocol = require("host.online.protocol")
local rules = require("host.online.rules")
local seat_bot = require("host.online.seat_bot")

local SECOND, STEP = limits.SECOND, limits.TICK

--- A room in which two bots play a long match.
---@class luamino.BenchRoom
---@field room luamino.Room
---@field now integer
---@field silent luamino.Connection[] of spectators who ignore what they are sent
---@field clients table<luamino.Client, fun(now: integer)|false> with what plays its match
local Duel = {}
Duel.__index = Duel

local function ignore() end

---@param connection luamino.Connection
---@param message luamino.Message
function Duel:tell(connection, message)
  self.room:receive(connection, protocol.encode("client", message), self.now)
end

---@return luamino.Connection
function Duel:add_silent()
  local connection = { send = ignore, close = ignore }
  table.insert(self.silent, connection)
  self.room:connect(connection, self.now)
  local digest = require("host.online.engine").installed().digest
  self:tell(connection, { type = "hello", name = "Fan", engine = digest, watches = true })
  return connection
end

---@return luamino.BenchRoom
function Duel.new()
  local room = Room.new({
    code = "bench",
    random = function(count)
      return ("<i8i8"):pack(math.random(0), math.random(0)):sub(1, count)
    end,
  })
  local self = setmetatable({ room = room, now = 0, silent = {}, clients = {} }, Duel)
  local owner = self:add_silent()
  local packed = rules.pack({ mode = "zen", match = "versus", rounds = 99, seed = 1 })
  self:tell(owner, { type = "rules", setup = packed.setup })
  for _ = 1, 2 do
    self:tell(owner, { type = "add_bot", id = "greedy", speed = 1 })
  end
  self:tell(owner, { type = "start" })
  return self
end

--- Adds a spectator who plays the match along.
---@return luamino.Client
function Duel:add_client()
  local function dial()
    local inbox, taken, connection = {}, 0, { close = ignore }
    function connection.send(_, bytes)
      inbox[#inbox + 1] = bytes
    end
    self.room:connect(connection, self.now)
    return {
      close = ignore,
      send = function(_, bytes)
        self.room:receive(connection, bytes, self.now)
      end,
      receive = function()
        taken = math.min(taken + 1, #inbox + 1)
        local bytes = inbox[taken]
        if taken > #inbox then
          inbox, taken = {}, 0
        end
        return bytes
      end,
    }
  end
  local client = Client.new({ dial = dial, name = "Late", watches = true, is_silent = true })
  self.clients[client] = false
  return client
end

function Duel:step()
  self.now = self.now + STEP
  for _, connection in ipairs(self.now % SECOND == 0 and self.silent or {}) do
    self:tell(connection, { type = "ping", sent = 0 })
  end
  self.room:update(self.now)
  for client, advance in pairs(self.clients) do
    client:update(self.now)
    if advance then advance(self.now) end
    self.clients[client] = advance or client.match and seat_bot(client.match, nil, error) or false
  end
end

---@param seconds integer
---@return luamino.BenchRoom self
function Duel:run(seconds)
  for _ = 1, seconds * SECOND // STEP do
    self:step()
  end
  assert(self.room.matches:is_playing())
  return self
end

---@param minutes integer
local function watch(minutes)
  local duel = Duel.new()
  duel:add_client()
  duel:run(60 * minutes)
end

--- One who comes back with a new program has as much to catch up with.
---@param minutes integer
---@param begin fun()
local function come_late(minutes, begin)
  local duel = Duel.new():run(60 * minutes)
  begin()
  local client = duel:add_client()
  repeat
    duel:step()
    assert(client.state ~= "closed", client.problem)
  until client.match
    and client.match.confirmed >= (60 * minutes - 4) * client.match.session.info.rate * core.FRAME
end

---@param count integer
local function fill_room(count)
  local duel = Duel.new()
  for _ = 2, count do
    duel:add_silent()
  end
  duel:run(30)
end

---@param count integer
local function open_rooms(count)
  local duels = {}
  for number = 1, count do
    duels[number] = Duel.new()
  end
  for _ = 1, 10 do
    for _, duel in ipairs(duels) do
      duel:run(1)
    end
  end
end

---@param count integer
local function store_results(count)
  local place = folders.data .. "/results.db"
  local store = open_store({ place = place, is_shared = false, worker = "", expiry = 0 })
  for first = 1, count, 100 do
    local results = {}
    for number = first, first + 99 do
      local row = { finished_at = number, room = "bench", title = "Versus", seconds = 60 }
      row.id, row.details = ("%016x"):format(math.random(0)), ("x"):rep(200)
      results[#results + 1] = row
    end
    assert(store({ results = results }).others)
  end
end

---@type luamino.Workload[]
return {
  {
    size = 1,
    unit = "min online",
    steps = { { "a room and a spectator", watch }, { "coming late", come_late } },
  },
  { size = 6, unit = "spectators", steps = { { "30 s of a room", fill_room } } },
  { size = 4, unit = "rooms", steps = { { "10 s of bots' duels", open_rooms } } },
  { size = 2000, unit = "results", steps = { { "a server stores them", store_results } } },
}
