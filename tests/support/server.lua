--- Real servers on loopback, and visitors who speak the protocol or plain TCP to them.
local engine = require("host.online.engine")
local process = require("luamino.process")
local protocol = require("host.online.protocol")
local system = require("luamino.system")
local t = require("support.test")

local servers = {}

--- Waits until `test` gives something, and returns that.
function servers.await(what, test)
  local deadline = system.now() + 90e9
  while system.now() < deadline do
    local result = test()
    if result then return result end
    system.sleep(10000000)
  end
  error("waited in vain for " .. what, 2)
end

--- Reads from a process until what it has written matches a pattern, or with none, to its end.
function servers.read(child, pattern)
  local text = ""
  return servers.await(pattern or "the end", function()
    repeat
      local bytes = child:read(10)
      if not bytes then
        return text:match(pattern or ".*") or error(("only %q came"):format(text))
      end
      text = text .. bytes
    until bytes == ""
    return pattern and text:match(pattern)
  end)
end

--- Runs a command line in the test's folder. It ends with the test, or with the test's process.
function servers.spawn(command)
  local line = "cd %s && export LUAMINO_HOME=%s && echo $$ && exec %s"
  local child = assert(process.shell(line:format(t.quote(t.folder), t.quote(t.home), command)))
  t.defer(function()
    child:close()
  end)
  return child
end

function servers.needs_online()
  t.posix_only()
  if not package.preload["luamino.hub"] then t.skip("it needs libwebsockets") end
end

local Server = {}
Server.__index = Server

local started = 0

--- Starts a server by a whole command line.
function servers.run(command)
  servers.needs_online()
  started = started + 1
  local self = setmetatable({ log_path = ("%s/server%d.log"):format(t.folder, started) }, Server)
  self.child = servers.spawn(command .. " 2>" .. t.quote(self.log_path))
  local lines = servers.read(self.child, "^%d+\n[^\n]+\n")
  self.id, self.url, self.port = lines:match("^(%d+)\n(ws://.*:(%d+))\n")
  return self
end

function servers.start(flags)
  return servers.run(t.quote(t.binary) .. " serve --listen 127.0.0.1:0 " .. (flags or ""))
end

function Server:log()
  return t.read(self.log_path)
end

--- The ids of its own processes in one role.
function Server:children(role)
  local ids = {}
  for id in t.read(("/proc/%s/task/%s/children"):format(self.id, self.id)):gmatch("%d+") do
    local ok, line = pcall(t.read, "/proc/" .. id .. "/cmdline")
    if ok and line and line:find(role, 1, true) then table.insert(ids, id) end
  end
  return ids
end

function servers.signal(id, name)
  assert(os.execute(("kill -%s %d"):format(name, id)))
end

--- Returns its exit status.
function Server:stop()
  servers.signal(self.id, "TERM")
  servers.read(self.child)
  return self.child:close(60000)
end

--- A plain connection, as a process to write to and read from.
function servers.tcp(port, bytes)
  local script = "exec 3<>/dev/tcp/127.0.0.1/$0; cat <&0 >&3 2>/dev/null & exec cat <&3 2>/dev/null"
  local child = assert(process.start("/bin/bash", "-c", script, tostring(port)))
  t.defer(function()
    child:close()
  end)
  if bytes then assert(child:write(bytes) == #bytes) end
  return child
end

--- Returns the status, the body and the head.
function servers.get(port, path, headers, method)
  headers = headers or ""
  if not headers:find("Host:") then headers = headers .. "Host: 127.0.0.1\r\n" end
  local request = ("%s %s HTTP/1.1\r\nConnection: close\r\n%s\r\n"):format(
    method or "GET",
    path,
    headers
  )
  local connection = servers.tcp(port, request)
  local head, body = servers.read(connection):match("^(.-\r\n)\r\n(.*)$")
  connection:close()
  return head and tonumber(head:match(" (%d+) ")), body, head
end

function Server:get(...)
  return servers.get(self.port, ...)
end

function Server:metric(name)
  local _, body = self:get("/metrics")
  return tonumber(body:match("\nluamino_" .. name:gsub("%p", "%%%0") .. " (%S+)"))
end

local Player = {}
Player.__index = Player

--- Connects, and says `hello` with some changes, unless those are false.
function servers.join(url, changes)
  local self = setmetatable({ socket = assert(require("luamino.websocket").connect(url)) }, Player)
  t.defer(function()
    self.socket:close()
  end)
  local hello = { type = "hello", name = "Player", engine = engine.installed().digest }
  for name, value in pairs(changes or {}) do
    hello[name] = value
  end
  if changes ~= false then self:send(hello) end
  return self
end

function Player:send(message)
  self.socket:send(protocol.encode("client", message))
end

--- The next message of a type that passes a test. Raises if the connection ends first.
function Player:await(kind, test)
  return servers.await(kind, function()
    while true do
      local bytes, reason = self.socket:receive(10)
      if not bytes then return reason and error("closed: " .. reason) end
      local message = assert(protocol.decode("server", bytes))
      if message.type == kind and (not test or test(message)) then return message end
      if message.type == "refusal" then error("refused: " .. message.text) end
    end
  end)
end

function Player:refusal()
  return self:await("refusal").text
end

--- Checks that the room still answers.
function Player:ping()
  self:send({ type = "ping", sent = 7 })
  self:await("pong")
end

function Player:get_ready()
  local room = self:await("room", function(room)
    return room.rules
  end)
  self:send({ type = "ready", is_ready = true, rules = room.rules.number })
end

--- Makes a room. The owner's `code` is its code.
function servers.create(url, name)
  local owner = servers.join(url, { creates = true, name = name })
  owner.code, owner.base = owner:await("welcome").code, url:match("^(.*)/")
  return owner
end

--- Gives the room rules of one round, by default those of `versus`.
function Player:choose(setup)
  local rules = { setup = { mode = "zen", match = "versus" } }
  if setup then rules = require("host.online.rules").pack(setup) end
  rules.type, rules.setup.rounds = "rules", 1
  self:send(rules)
end

--- Makes a room, and starts a match in it. Returns the two players.
function servers.duel(url, setup, name)
  local owner = servers.create(url, name)
  owner:choose(setup)
  local guest = servers.join(owner.base .. "/" .. owner.code)
  owner:get_ready()
  guest:get_ready()
  owner:await("start")
  guest:await("start")
  return owner, guest
end

--- Has the guest of a duel leave, and returns the owner's result.
function servers.forfeit(owner, guest)
  guest:send({ type = "leave" })
  return owner:await("result")
end

return servers
