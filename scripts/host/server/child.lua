--- One of the server's own processes. It answers each request with one reply, in order, and the
--- server never waits for it. Requests and replies are plain data, each as MessagePack after its
--- size.
local msgpack = require("host.base.msgpack")
local process = require("luamino.process")
local system = require("luamino.system")

local MAX_REPLY, CHUNK = 16 * 1024 * 1024, 65536

--- It is given up if a reply takes this many nanoseconds.
local PATIENCE = 20000000000

--- Is given the reply, or nil and the cause if the process has failed.
---@alias luamino.OnReply fun(reply: any, cause: string?)

---@class luamino.Child
---@field failure? string why it has ended
---@field private process? luamino.Process
---@field private unsent string[]
---@field private sent integer how much of the first of those has gone
---@field private unread string[]
---@field private unread_size integer
---@field private wanted integer how many bytes must be unread before a reply can be whole
---@field private waiting table<integer, luamino.OnReply>
---@field private asked table<integer, integer> when each of those was asked
---@field private first integer
---@field private last integer
---@field private heard integer when it last replied, or was last asked while idle
local Child = {}
Child.__index = Child

---@param value any
---@return string
local function frame(value)
  return (">s4"):pack(msgpack.encode(value))
end

--- If it cannot be started, that is reported as a failure at the next update.
---@param role "simulator"|"store" the module in host.server.roles that it runs
---@param settings table for that module
---@return luamino.Child
function Child.start(role, settings)
  local started, cause = process.start(system.executable, "--server-child", role)
  local self = { process = started, unsent = { frame(settings) }, sent = 0, first = 1, last = 0 }
  self.unread, self.unread_size, self.wanted, self.waiting = {}, 0, 4, {}
  self.asked = {}
  self.failure = not started and "could not be started: " .. cause or nil
  return setmetatable(self, Child)
end

--- The request goes out at the next update.
---@param request any
---@param on_reply luamino.OnReply
function Child:ask(request, on_reply)
  local now = system.now()
  if not self:is_busy() then self.heard = now end
  self.unsent[#self.unsent + 1] = frame(request)
  self.last = self.last + 1
  self.waiting[self.last], self.asked[self.last] = on_reply, now
end

--- For how many nanoseconds the oldest open request has waited.
---@return integer
function Child:lag()
  return self:is_busy() and system.now() - self.asked[self.first] or 0
end

---@return boolean
function Child:is_busy()
  return self.first <= self.last
end

---@private
---@param reply any
---@param cause string?
function Child:deliver(reply, cause)
  local on_reply = self.waiting[self.first]
  self.waiting[self.first], self.asked[self.first], self.first = nil, nil, self.first + 1
  on_reply(reply, cause)
end

--- Kills it. Requests that are still open fail at the next update.
---@param cause? string by default, how it ended
function Child:close(cause)
  if self.failure then return end
  local status = self.process:close()
  self.failure = cause
    or (status < 0 and "was ended by signal %d" or "exited with status %d"):format(math.abs(status))
end

--- Small requests go out together, and a large one is not copied.
---@private
function Child:write()
  local unsent = self.unsent
  while unsent[1] do
    local count, size = 1, #unsent[1]
    while unsent[count + 1] and size + #unsent[count + 1] <= CHUNK do
      count, size = count + 1, size + #unsent[count + 1]
    end
    local bytes = count == 1 and unsent[1] or table.concat(unsent, "", 1, count)
    local written = self.process:write(bytes:sub(self.sent + 1, self.sent + CHUNK), 0) or 0
    if written == 0 then return end
    self.sent = self.sent + written
    while unsent[1] and self.sent >= #unsent[1] do
      self.sent = self.sent - #table.remove(unsent, 1)
    end
  end
end

--- Returns whether there may be more to read.
---@private
---@param now integer
---@return boolean?
function Child:read(now)
  local bytes = self.process:read(0)
  if not bytes then return self:close() end
  if bytes == "" then return false end
  self.unread[#self.unread + 1], self.unread_size = bytes, self.unread_size + #bytes
  if self.unread_size < self.wanted then return true end
  local unread, at = table.concat(self.unread), 1
  while not self.failure do
    local size = #unread - at >= 3 and (">I4"):unpack(unread, at) or 0
    self.wanted = 4 + size
    if size > MAX_REPLY then return self:close("gave too long a reply") end
    if #unread - at + 1 < self.wanted then break end
    local reply = msgpack.decode(unread:sub(at + 4, at + 3 + size))
    if type(reply) ~= "table" or not self:is_busy() then return self:close("gave a bad reply") end
    at, self.heard = at + self.wanted, now
    self:deliver(reply)
  end
  self.unread, self.unread_size = { unread:sub(at) }, #unread - at + 1
  return not self.failure and self:is_busy()
end

--- Sends what it can, and hands out the replies that have come.
---@param now integer
function Child:update(now)
  if not self.failure then
    self:write()
    while self:is_busy() and self:read(now) do
    end
    if self:is_busy() and now - self.heard > PATIENCE then self:close("stopped answering") end
  end
  while self.failure and self:is_busy() do
    self:deliver(nil, self.failure)
  end
end

--- Is the other end, until the server closes it.
---@param role string
function Child.serve(role)
  local function receive()
    local size = io.stdin:read(4)
    return size and msgpack.decode(io.stdin:read(((">I4"):unpack(size))))
  end
  local answer = require("host.server.roles." .. role)(receive())
  for request in receive do
    io.stdout:write(frame(answer(request)))
    io.stdout:flush()
  end
end

return Child
