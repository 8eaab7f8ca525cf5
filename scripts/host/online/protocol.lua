--- The messages of online play as bytes; see docs/reference/protocol.md. Whatever `decode` returns
--- has the right shape and is within the limits, whoever wrote it.
local limits = require("host.online.limits")
local messages = require("host.online.messages")
local msgpack = require("host.base.msgpack")

local protocol = {}

--- It rises with any change that an older reader would not understand.
protocol.VERSION = 1

--- In bytes: the largest message that carries no files, and the largest of all.
protocol.MAX_SMALL = limits.MESSAGE_BYTES
protocol.MAX_MESSAGE = limits.MESSAGE_BYTES + limits.PACKED_BYTES

--- The most inputs in one message.
protocol.MAX_INPUTS = 8192

local INPUT_SIZE, MAX_TIME = 7, limits.MATCH_TICKS + (1 << 29)

--- A message is a table of its fields, and its `type`.
---@alias luamino.Message table<string, any>

--- How the bytes after a message's first are written. `read` gives nil and the cause if it cannot.
---@class luamino.MessageLayout
---@field write fun(message: luamino.Message): string
---@field read fun(bytes: string): luamino.Message?, string?

--- A few integers.
---@param format string
---@param ... string their names
---@return luamino.MessageLayout
local function numbers(format, ...)
  local first, second = ...
  return {
    write = function(message)
      return format:pack(message[first], message[second])
    end,
    read = function(bytes)
      if #bytes ~= 1 + format:packsize() then return nil end
      local values, message = { format:unpack(bytes, 2) }, {}
      for i, name in ipairs({ first, second }) do
        message[name] = values[i]
      end
      return message
    end,
  }
end

--- A few integers, and then perhaps some `pings`, in milliseconds.
---@param most integer of those
---@param format string
---@param ... string
---@return luamino.MessageLayout
local function with_pings(most, format, ...)
  local head, size = numbers(format, ...), 1 + format:packsize()
  return {
    write = function(message)
      local pings = message.pings or {}
      return head.write(message) .. ("<I2"):rep(#pings):pack(table.unpack(pings))
    end,
    read = function(bytes)
      local message, count = head.read(bytes:sub(1, size)), (#bytes - size) // 2
      if not message or count > most or #bytes ~= size + 2 * count then return nil end
      if count == 0 then return message end
      message.pings = { ("<I2"):rep(count):unpack(bytes, size + 1) }
      message.pings[count + 1] = nil
      return message
    end,
  }
end

---@param bytes string
---@param shape luamino.Validator
---@return luamino.Message?
---@return string? cause
local function read_fields(bytes, shape)
  if #bytes > limits.MESSAGE_BYTES then return nil, "it is too long" end
  local message = msgpack.decode(bytes)
  local path = shape(message)
  if not path then return message end
  return nil, path ~= "" and "bad " .. path:sub(2) or nil
end

---@param message luamino.Message
---@return string
local function write_fields(message)
  local fields = {}
  for name, value in pairs(message) do
    if name ~= "type" and name ~= "files" then fields[name] = value end
  end
  return msgpack.encode(fields)
end

--- A MessagePack map.
---@param shape luamino.Validator
---@return luamino.MessageLayout
local function fields(shape)
  return {
    write = write_fields,
    read = function(bytes)
      return read_fields(bytes:sub(2, limits.MESSAGE_BYTES + 2), shape)
    end,
  }
end

--- A map after its length, and then packed `files`.
---@param shape luamino.Validator
---@return luamino.MessageLayout
local function with_files(shape)
  return {
    write = function(message)
      return ("<s4"):pack(write_fields(message)) .. (message.files or "")
    end,
    read = function(bytes)
      local ok, head, after = pcall(string.unpack, "<s4", bytes, 2)
      if not ok then return nil end
      if #bytes - after >= limits.PACKED_BYTES then return nil, "its files are too large" end
      local message, cause = read_fields(head, shape)
      if message and after <= #bytes then message.files = bytes:sub(after) end
      return message, cause
    end,
  }
end

--- Every version starts so, in order that each can tell another why they cannot talk.
---@type luamino.MessageLayout
local HELLO = {
  write = function(message)
    return ("<I2"):pack(protocol.VERSION) .. write_fields(message)
  end,
  read = function(bytes)
    if #bytes < 3 then return nil end
    local version = ("<I2"):unpack(bytes, 2)
    if version ~= protocol.VERSION then return { version = version } end
    if #bytes > limits.HELLO_BYTES then return nil, "it is too long" end
    return read_fields(bytes:sub(4), messages.hello)
  end,
}

---@type luamino.MessageLayout
local REFUSAL = {
  write = function(message)
    return messages.clean(message.text, limits.NOTICE_LENGTH)
  end,
  read = function(bytes)
    return { text = messages.clean(bytes:sub(2, 4 * limits.NOTICE_LENGTH), limits.NOTICE_LENGTH) }
  end,
}

--- A `time`, and `inputs` as `host.online.input_queues` makes them.
---@type luamino.MessageLayout
local INPUTS = {
  write = function(message)
    local inputs = message.inputs
    return ("<i4" .. ("i7"):rep(#inputs)):pack(message.time, table.unpack(inputs))
  end,
  read = function(bytes)
    local count = (#bytes - 5) // INPUT_SIZE
    if count < 0 or count > protocol.MAX_INPUTS or (#bytes - 5) % INPUT_SIZE ~= 0 then
      return nil
    end
    local time, inputs = ("<i4"):unpack(bytes, 2), {}
    for i = 1, count do
      inputs[i] = ("<i7"):unpack(bytes, i * INPUT_SIZE - 1)
      if math.abs(inputs[i] // (1 << 24)) > MAX_TIME then return nil, "bad time" end
    end
    if math.abs(time) > MAX_TIME then return nil, "bad time" end
    return { time = time, inputs = inputs }
  end,
}

--- By who sends them and by their first byte: the type and the layout of messages.
---@type table<"client"|"server", table<integer, [string, luamino.MessageLayout]>>
local TYPES = {
  client = {
    { "hello", HELLO },
    { "inputs", INPUTS },
    { "ping", with_pings(1, "<i8", "sent") },
    { "chat", fields(messages.say) },
    { "rules", with_files(messages.choose_rules) },
    { "ready", fields(messages.ready) },
    { "watch", fields(messages.watch) },
    { "configure", fields(messages.configure) },
    { "add_bot", fields(messages.bot) },
    { "handicap", fields(messages.handicap) },
    { "remove", fields(messages.member) },
    { "start", numbers("") },
    { "desync", numbers("<i4", "time") },
    { "leave", numbers("") },
    { "has_result", numbers("") },
  },
  server = {
    [0] = { "refusal", REFUSAL },
    { "welcome", fields(messages.welcome) },
    { "inputs", INPUTS },
    { "pong", with_pings(limits.PLAYERS + limits.SPECTATORS, "<i8i8", "sent", "now") },
    { "chat", fields(messages.chat) },
    { "rules", with_files(messages.rules) },
    { "engine", with_files(messages.engine) },
    { "room", fields(messages.room) },
    { "notice", fields(messages.notice) },
    { "start", fields(messages.start) },
    { "check", numbers("<i4i8", "time", "digest") },
    { "result", fields(messages.result) },
  },
}

local FIRST_BYTES = { client = {}, server = {} }
for sender, types in pairs(TYPES) do
  for byte, entry in pairs(types) do
    FIRST_BYTES[sender][entry[1]] = byte
  end
end

---@param sender "client"|"server"
---@param message luamino.Message
---@return string
function protocol.encode(sender, message)
  local byte = FIRST_BYTES[sender][message.type]
  return string.char(byte) .. TYPES[sender][byte][2].write(message)
end

--- A `hello` of another version has only its `version`.
---@param sender "client"|"server"
---@param bytes string
---@return luamino.Message?
---@return string? cause
function protocol.decode(sender, bytes)
  local entry = TYPES[sender][bytes:byte(1)]
  if not entry then return nil, "a message of an unknown type" end
  local message, cause = entry[2].read(bytes)
  if not message then
    return nil, ("a malformed `%s` message%s"):format(entry[1], cause and ": " .. cause or "")
  end
  message.type = entry[1]
  return message
end

--- The last message that a server sends. The client shows its text, and does not connect again.
---@param text string
---@return string
function protocol.refusal(text)
  return protocol.encode("server", { type = "refusal", text = text })
end

--- Whether a connection's first message may make a room that does not exist. One that is no good
--- `hello` may, so that the room can say what is wrong with it.
---@param bytes string
---@return boolean
function protocol.creates(bytes)
  local hello = bytes:byte(1) == FIRST_BYTES.client.hello and protocol.decode("client", bytes)
  return not hello or hello.version ~= nil or hello.creates == true
end

protocol.is_code = messages.is_code

return protocol
