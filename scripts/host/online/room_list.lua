--- The public rooms of a server, asked for again every few seconds. It never blocks.
local json = require("host.base.json")
local limits = require("host.online.limits")
local messages = require("host.online.messages")
local protocol = require("host.online.protocol")
local validate = require("host.base.validate")

---@class luamino.ListedRoom
---@field code string
---@field title string
---@field players integer
---@field seats integer
---@field spectators integer
---@field is_playing boolean
---@field has_mod boolean

---@class luamino.RoomList
---@field rooms? luamino.ListedRoom[] nil until the server has answered, and while it does not
---@field problem? string why it has not
---@field private dial fun(): luamino.Socket?, string?
---@field private socket? luamino.Socket
---@field private due integer when it next asks, or gives up waiting
local RoomList = {}
RoomList.__index = RoomList

local INTERVAL, PATIENCE, MOST_ROOMS, MOST_BYTES =
  5 * limits.SECOND, 10 * limits.SECOND, 200, 2 << 20

local BOOLEAN, TEXT = validate.type("boolean"), validate.type("string")
local ROOMS = validate.list(validate.record({
  code = TEXT,
  title = TEXT,
  players = validate.integer(0, limits.PLAYERS),
  seats = validate.integer(0, limits.PLAYERS),
  spectators = validate.integer(0, limits.SPECTATORS),
  is_playing = BOOLEAN,
  has_mod = BOOLEAN,
}))

---@param dial fun(): luamino.Socket?, string? connects to the server's /rooms
---@return luamino.RoomList
function RoomList.new(dial)
  return setmetatable({ dial = dial, due = math.mininteger }, RoomList)
end

---@param bytes string
---@return luamino.ListedRoom[]?
---@return string? problem
local function read(bytes)
  local listed = #bytes <= MOST_BYTES and json.decode(bytes)
  if not listed or ROOMS(listed) then
    local message = protocol.decode("server", bytes) or {}
    return nil, message.type == "refusal" and message.text or "the server sent no list of rooms"
  end
  local rooms = {}
  for _, room in ipairs(listed) do
    if #rooms < MOST_ROOMS and messages.is_code(room.code) then
      rooms[#rooms + 1], room.title = room, messages.clean(room.title, 80)
    end
  end
  return rooms
end

--- Returns whether `rooms` and `problem` have been set anew.
---@param now integer
---@return boolean
function RoomList:update(now)
  local bytes, cause
  if self.socket then
    bytes, cause = self.socket:receive()
    cause = cause or not bytes and now >= self.due and "the server does not answer" or nil
  elseif now >= self.due then
    self.socket, cause = self.dial()
    self.due = now + PATIENCE
  end
  if not (bytes or cause) then return false end
  self:close()
  self.due, self.rooms, self.problem = now + INTERVAL, nil, messages.clean(cause or "", 200)
  if bytes then
    self.rooms, self.problem = read(bytes)
  end
  return true
end

function RoomList:close()
  if self.socket then self.socket:close() end
  self.socket, self.due = nil, math.mininteger
end

return RoomList
