--- Fills a real server with duels, and measures it. The players do not simulate: each sends the
--- inputs that a bot made in one recorded match, at their times and in the messages that a real
--- client would use.
local Simulator = require("host.online.simulator")
local Subprocess = require("host.base.subprocess")
local core = require("luamino.core")
local engine = require("host.online.engine")
local fault = require("host.base.fault")
local input_queues = require("host.online.input_queues")
local limits = require("host.online.limits")
local protocol = require("host.online.protocol")
local system = require("luamino.system")

local online_load = {}

local SECOND, FRAME, MEGABYTE = limits.SECOND, core.FRAME, 1024 * 1024

online_load.RULES = { setup = { mode = "zen", match = "versus", rounds = 99, seed = 1 } }
online_load.SETUP =
  { seed = 1, latency = limits.LATENCY / SECOND, players = { { name = "A" }, { name = "B" } } }

--- So many rooms are being set up at a time, for at most so many seconds in all.
local RAMP, RAMP_SECONDS = 8, 90

--- Nanoseconds in a tick, at 60 frames a second.
local TICK = SECOND / 60 / FRAME

--- What WebSocket, TCP and IPv4 add to a small message, at most.
local OVERHEAD = 6 + 32 + 20

--- The inputs of a duel at three pieces a second.
---@param seconds integer
---@return integer[]
function online_load.record(seconds)
  local simulator, bot, inputs = Simulator.new(), { id = "greedy", options = { speed = 3 } }, {}
  local function ask(request)
    local reply = assert(simulator:receive(request))
    return reply.problem and fault.script("%s", reply.problem) or reply
  end
  local specs = { bot, bot }
  ask({ type = "start", rules = online_load.RULES, setup = online_load.SETUP, specs = specs })
  for second = 1, seconds do
    local more = ask({ type = "advance", time = second * 60 * FRAME, inputs = {} }).inputs
    table.move(more, 1, #more, #inputs + 1, inputs)
  end
  simulator:close()
  return inputs
end

--- For each seat, the messages that a client drawing 60 frames a second would send, with their
--- times.
---@param inputs integer[]
---@param seconds integer
---@return { at: number, bytes: string, count: integer }[][]
local function scripts_of(inputs, seconds)
  local scripts = { {}, {} }
  for seat, script in ipairs(scripts) do
    local by_frame, last = {}, -math.huge
    for _, input in ipairs(inputs) do
      local time, owner = input_queues.split(input)
      local frame = time // FRAME + 1
      by_frame[frame] = by_frame[frame] or {}
      if owner == seat then table.insert(by_frame[frame], input) end
    end
    for frame = -60 * limits.COUNTDOWN // SECOND, seconds * 60 do
      local own, at = by_frame[frame] or {}, frame * FRAME * TICK
      if own[1] or at - last >= limits.TICK - 1 then
        local message = { type = "inputs", time = frame * FRAME, inputs = own }
        last, script[#script + 1] =
          at, { at = at, bytes = protocol.encode("client", message), count = #own }
      end
      if frame % 60 == 0 then
        local ping = protocol.encode("client", { type = "ping", sent = 0 })
        script[#script + 1] = { at = at, bytes = ping, count = 0 }
      end
    end
  end
  return scripts
end

--- The CPU time and the memory of a process, and the same summed over its children.
---@param id integer|string
---@return { cpu: integer, memory: integer, children_cpu: integer }
local function usage_of(id)
  local function read(name)
    local file <close> = io.open(("/proc/%s/%s"):format(id, name))
    return file and file:read("a") or ""
  end
  local usage = { children_cpu = 0 }
  usage.cpu = tonumber(read("schedstat"):match("^%d+")) or 0
  usage.memory = (tonumber(read("status"):match("VmHWM:%s*(%d+)")) or 0) * 1024
  for child in read("task/" .. id .. "/children"):gmatch("%d+") do
    local more = usage_of(child)
    usage.children_cpu, usage.memory = usage.children_cpu + more.cpu, usage.memory + more.memory
  end
  return usage
end

---@class luamino.LoadPlayer
---@field id integer
---@field room { code: string, players: luamino.LoadPlayer[], has_ended: boolean? }
---@field sent integer[] when each of its inputs went out
---@field arrived integer how many of those the other player has
---@field is_ready? boolean
---@field seat? integer
---@field origin? number when its match's time is 0
---@field step integer the next message of its script
---@field due number when that is to be sent

--- The players of all rooms, on one hub.
---@class luamino.Load
---@field hub luamino.Hub
---@field port integer
---@field scripts table[][]
---@field players luamino.LoadPlayer[]
---@field by_id table<integer, luamino.LoadPlayer>
---@field opened integer
---@field started integer
---@field ended integer
---@field delays integer[]
---@field up { bytes: integer, messages: integer }
---@field down { bytes: integer, messages: integer }
local Load = {}
Load.__index = Load

---@param player luamino.LoadPlayer
---@param message luamino.Message
function Load:send(player, message)
  self.hub:send(player.id, protocol.encode("client", message))
end

---@param room table
function Load:join(room)
  local id = assert(self.hub:connect("127.0.0.1", self.port, "/" .. room.code))
  local player = { id = id, room = room, sent = {}, arrived = 0, step = 1, due = math.huge }
  self.by_id[id], self.players[#self.players + 1] = player, player
  table.insert(room.players, player)
  local name = online_load.SETUP.players[#room.players].name
  self:send(
    player,
    { type = "hello", name = name, engine = engine.installed().digest, creates = true }
  )
  if #room.players == 1 then
    self:send(player, { type = "rules", setup = online_load.RULES.setup })
  end
end

---@param room table
function Load:lose(room)
  if room.has_ended then return end
  room.has_ended, self.ended = true, self.ended + 1
  for _, player in ipairs(room.players) do
    player.due = math.huge
  end
  if not room.players[1].seat then self.started = self.started + 1 end
end

---@param player luamino.LoadPlayer
---@param message luamino.Message
---@param now integer
function Load:receive(player, message, now)
  local room, kind = player.room, message.type
  if kind == "inputs" then
    for _, input in ipairs(message.inputs) do
      local sender = room.players[select(2, input_queues.split(input))]
      if sender ~= player and sender.arrived < #sender.sent then
        sender.arrived = sender.arrived + 1
        self.delays[#self.delays + 1] = now - sender.sent[sender.arrived]
      end
    end
  elseif kind == "room" and message.rules and not player.is_ready then
    player.is_ready = true
    self:send(player, { type = "ready", is_ready = true, rules = message.rules.number })
    if not room.players[2] then self:join(room) end
  elseif kind == "start" then
    player.seat, player.origin, player.due = message.seat, now + limits.COUNTDOWN, now
    if message.seat == 1 then self.started = self.started + 1 end
  elseif kind == "result" or kind == "notice" then
    self:lose(room)
  end
end

--- Sends what is due, and takes what has come.
function Load:turn()
  local hub, now = self.hub, system.now()
  for _, player in ipairs(self.players) do
    while player.due <= now do
      local script = self.scripts[player.seat]
      local step, after = script[player.step], script[player.step + 1]
      hub:send(player.id, step.bytes)
      self.up.bytes, self.up.messages = self.up.bytes + #step.bytes, self.up.messages + 1
      for _ = 1, step.count do
        player.sent[#player.sent + 1] = now
      end
      player.step, player.due = player.step + 1, after and player.origin + after.at or math.huge
    end
  end
  hub:wait(1)
  now = system.now()
  for kind, id, detail in hub.next, hub do
    if kind == "message" then
      self.down.bytes, self.down.messages = self.down.bytes + #detail, self.down.messages + 1
      self:receive(self.by_id[id], assert(protocol.decode("server", detail)), now)
    elseif kind == "close" then
      self:lose(self.by_id[id].room)
    end
  end
end

function Load:clear()
  self.delays, self.up, self.down = {}, { bytes = 0, messages = 0 }, { bytes = 0, messages = 0 }
end

---@param seconds number
function Load:run(seconds)
  local deadline = system.now() + seconds * SECOND
  while system.now() < deadline do
    self:turn()
  end
end

--- Starts duels until there are `count` or no more will start, and then reports on some seconds of
--- play.
---@param count integer
---@param seconds integer
---@param add luamino.AddFigure
function online_load.measure(count, seconds, add)
  collectgarbage("generational") -- a long cycle here would count as the server's delay
  if system.os ~= "posix" or not package.preload["luamino.hub"] then
    fault.usage("it needs Linux, and a build with online play")
  end
  local length = RAMP_SECONDS + seconds + 10
  local scripts = scripts_of(online_load.record(length), length)
  local names = "connections,rooms,connections_per_address,rooms_per_address,connects_per_minute,"
    .. "guesses_per_minute"
  local unlimited = names:gsub("[^,]+", "%0=" .. 3 * count)
  -- stylua: ignore
  local server = Subprocess.start_quiet(
    "/bin/sh", "-c", 'echo $$ && exec "$@"', "sh", system.executable,
    "serve", "--listen", "127.0.0.1:0", "--database", "none", "--limit", unlimited
  )
  local id, port = server:line(), tonumber((server:line() or ""):match("%d+$"))
  if not (id and port) then return fault.script("the server %s", server:close(1000)) end
  require("luamino.service").allow_files(2 * count + 64)
  local hub <close> = assert(require("luamino.hub").open({
    max_connections = 2 * count,
    max_message = MEGABYTE,
    max_queue = MEGABYTE,
    max_buffered = 256 * MEGABYTE,
  }))
  local load =
    setmetatable({ hub = hub, port = port, scripts = scripts, players = {}, by_id = {} }, Load)
  load.opened, load.started, load.ended = 0, 0, 0
  load:clear()

  local deadline = system.now() + RAMP_SECONDS * SECOND
  while load.started < count and system.now() < deadline do
    if load.opened < math.min(count, load.started + RAMP) then
      load.opened = load.opened + 1
      load:join({ code = "room" .. load.opened, players = {} })
    end
    load:turn()
  end
  load:run(limits.COUNTDOWN / SECOND + 1)
  load:clear()
  local before, began = usage_of(id), system.now()
  load:run(seconds)
  local after, elapsed = usage_of(id), system.now() - began
  server:close()

  local held, delays = load.started - load.ended, load.delays
  if held == 0 or not delays[1] then fault.script("no match lasted") end
  table.sort(delays)
  local relay, rules = after.cpu - before.cpu, after.children_cpu - before.children_cpu
  local player_seconds = 2 * held * elapsed / SECOND
  local function put(name, value, unit)
    add(("%d duels: %s"):format(count, name), value, unit)
  end
  put("held", held, "matches")
  put("CPU in all", 100 * (relay + rules) / elapsed, "% of a core")
  put("CPU of the relay", 100 * relay / elapsed, "% of a core")
  put("memory", after.memory / MEGABYTE, "MB")
  put("inputs relayed", #delays * SECOND / elapsed, "a second")
  put("median delay", delays[(#delays + 1) // 2] / 1e6, "ms")
  put("99th percentile", delays[math.ceil(#delays * 0.99)] / 1e6, "ms")
  for _, way in ipairs({ { "sends", load.up }, { "receives", load.down } }) do
    local bytes, headers = way[2].bytes, OVERHEAD * way[2].messages
    put("a player " .. way[1], bytes / player_seconds, "bytes/s")
    put("a player " .. way[1] .. ", with headers", (bytes + headers) / player_seconds, "bytes/s")
  end
end

return online_load
