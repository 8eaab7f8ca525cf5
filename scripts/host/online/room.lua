--- A room on a server: who is in it, and their connections. It has no socket and no clock; it is
--- told what arrives, and when. `commands.lua` has what its members can ask for, and `matches.lua`
--- its rules and matches. See docs/internals/online.md.
local Matches = require("host.online.matches")
local commands = require("host.online.commands")
local engine = require("host.online.engine")
local limits = require("host.online.limits")
local protocol = require("host.online.protocol")

local NEVER = math.maxinteger

local MISMATCH = "this server speaks version %d of the protocol and you speak %d, "
  .. "so %s must update Luamino"

---@class luamino.Connection
---@field send fun(self: any, bytes: string)
---@field close fun(self: any, reason: string?) what has been sent still goes out

---@class luamino.RoomOptions
---@field code string
---@field random fun(count: integer): string bytes that nobody can guess
---@field allow_mods? boolean
---@field is_listed? boolean
--- Sends a request to a `luamino.Simulator` elsewhere. Without it, the room has one of its own.
---@field simulate? fun(request: table)
---@field log? fun(event: string, fields: table<string, string|number>)
---@field on_result? fun(result: table)
---@field on_change? fun() the summary may have changed

---@class luamino.Member
---@field id integer
---@field name string
---@field watches boolean
---@field wants_seat boolean? it watches only because every seat was taken
---@field is_ready boolean
---@field score integer the matches won in this room
---@field handicap luamino.Handicap?
---@field handling luamino.Handling?
---@field bot { id: string, speed: number }?
---@field token string?
---@field ping integer? in milliseconds, by its own account
---@field connection luamino.Connection?
---@field heard_at integer when its last message came, or its connection was lost
---@field paid table<table, number> by a limit, the time up to which its allowance is spent
---@field rules integer? the number of the rules that it has been sent
---@field seat integer? in the last match
---@field feed luamino.Feed? if it has been sent the start of that match
---@field awaits_result boolean? it was here in that match, and is not known to have had its end

---@class luamino.Room
---@field options luamino.RoomOptions
---@field members luamino.Member[] in order of arrival
---@field owner luamino.Member?
---@field seats integer
---@field is_listed boolean
---@field matches luamino.Matches
---@field now integer the time of the call that is under way
---@field born integer when the room's own clock was 0
---@field due integer when `update` is next needed
---@field is_over boolean nobody is here or expected back
---@field is_changed boolean? the members are to be sent its state
---@field private by_connection table<luamino.Connection, luamino.Member>
---@field private strangers table<luamino.Connection, integer> when each has to have said `hello`
---@field private expires integer nobody's time runs out before this
---@field private last_id integer
local Room = {}
Room.__index = Room

---@param options luamino.RoomOptions
---@return luamino.Room
function Room.new(options)
  local self = setmetatable({
    options = options,
    members = {},
    by_connection = {},
    strangers = {},
    seats = 2,
    is_listed = options.is_listed or false,
    last_id = 0,
    due = NEVER,
    expires = NEVER,
    is_over = false,
  }, Room)
  self.matches = Matches.new(self)
  return self
end

---@param event string
---@param fields table<string, string|number>
function Room:log(event, fields)
  if self.options.log then self.options.log(event, fields) end
end

---@param member luamino.Member
---@param message luamino.Message
function Room.send(_, member, message)
  if member.connection then member.connection:send(protocol.encode("server", message)) end
end

---@param message luamino.Message
function Room:broadcast(message)
  local bytes = protocol.encode("server", message)
  for _, member in ipairs(self.members) do
    if member.connection then member.connection:send(bytes) end
  end
end

--- Those who have seats: the people in order of arrival, and then the bots.
---@return luamino.Member[]
function Room:players()
  local players = {}
  for _, are_bots in ipairs({ false, true }) do
    for _, member in ipairs(self.members) do
      if not member.watches and (member.bot ~= nil) == are_bots then
        table.insert(players, member)
      end
    end
  end
  return players
end

--- Takes some of a member's allowance, or returns false if too little is left.
---@param member luamino.Member
---@param limit [integer, integer] how many a second, and how many at once
---@param count integer
---@return boolean
function Room:allows(member, limit, count)
  local each = limits.SECOND / limit[1]
  local paid = math.max(member.paid[limit] or self.now, self.now) + count * each
  if paid > self.now + limit[2] * each then return false end
  member.paid[limit] = paid
  return true
end

--- A name that someone has already is given a number.
---@param name string
---@param watches boolean
---@return luamino.Member
function Room:add_member(name, watches)
  local taken, unique, count = {}, name, 1
  for _, member in ipairs(self.members) do
    taken[member.name] = true
  end
  while taken[unique] do
    count = count + 1
    unique = name:sub(1, (utf8.offset(name, limits.NAME_LENGTH - 2) or 0) - 1) .. " " .. count
  end
  self.last_id, self.is_changed = self.last_id + 1, true
  local member = { id = self.last_id, name = unique, watches = watches, is_ready = false }
  member.score, member.paid, member.heard_at = 0, {}, self.now
  table.insert(self.members, member)
  return member
end

--- Closes a connection for good, and says why.
---@private
---@param connection luamino.Connection
---@param reason string
function Room:refuse(connection, reason)
  self.strangers[connection], self.by_connection[connection] = nil, nil
  connection:send(protocol.refusal(reason))
  connection:close(reason)
end

--- Takes a member out of the room. If it was the owner's, it passes to whoever came next.
---@param member luamino.Member
---@param reason string which they are told
function Room:remove(member, reason)
  local connection = member.connection
  member.connection, self.is_changed = nil, true
  if connection then self:refuse(connection, reason) end
  self.matches:set_state(member, "gone")
  for at = #self.members, 1, -1 do
    if self.members[at] == member then table.remove(self.members, at) end
  end
  self:log("leave", { name = member.name, reason = reason })
  if self.owner ~= member then return end
  self.owner = nil
  for _, other in ipairs(self.members) do
    local is_better = not self.owner or other.connection and not self.owner.connection
    if not other.bot and is_better then self.owner = other end
  end
end

--- Holds the seat of a member whose connection is lost.
---@private
---@param member luamino.Member
function Room:lose(member)
  self.by_connection[member.connection], member.connection = nil, nil
  member.heard_at, member.is_ready, self.is_changed = self.now, false, true
  self.expires = math.min(self.expires, self.now + limits.SEAT_HELD)
  self.matches:set_state(member, "away")
end

--- The member whom a `hello` brings back, or a new one. Nil if the room is full.
---@private
---@param hello luamino.Message
---@return luamino.Member?
---@return boolean? is_back
function Room:admit(hello)
  for _, member in ipairs(self.members) do
    if hello.token and member.token == hello.token then
      local connection = member.connection
      if connection then
        self:lose(member)
        self:refuse(connection, "your seat has been taken up by another connection")
      end
      return member, true
    end
  end
  local players = #self:players()
  local watches = hello.watches or players >= self.seats
  if watches and #self.members - players >= limits.SPECTATORS then return nil end
  local member = self:add_member(hello.name, watches)
  member.wants_seat = watches and not hello.watches
  member.token = ("%02x"):rep(16):format(self.options.random(16):byte(1, 16))
  return member, false
end

---@private
---@param connection luamino.Connection
---@param hello luamino.Message?
---@param cause string? why there is none
function Room:greet(connection, hello, cause)
  local member, is_back
  if hello and hello.version then
    local older = hello.version < protocol.VERSION and "you" or "its host"
    cause = MISMATCH:format(protocol.VERSION, hello.version, older)
  elseif hello and hello.type == "hello" then
    member, is_back = self:admit(hello)
    cause = "the room is full"
  end
  if not (hello and member) then
    cause = cause or "the first message must be `hello`"
    self:log("refuse", { reason = cause })
    return self:refuse(connection, cause)
  end
  self.strangers[connection], self.by_connection[connection] = nil, member
  member.connection, member.heard_at, self.is_changed = connection, self.now, true
  self.owner = self.owner or member
  self:log(is_back and "rejoin" or "join", { name = member.name })
  local code, now = self.options.code, self.now - self.born
  self:send(
    member,
    { type = "welcome", id = member.id, token = member.token, code = code, now = now }
  )
  if hello.engine ~= engine.installed().digest then self:send(member, engine.message()) end
  self.matches:welcome(member, is_back and hello or {})
end

---@private
---@return luamino.Message
function Room:state()
  local members = {}
  for i, member in ipairs(self.members) do
    members[i] = { is_away = not (member.bot or member.connection) }
    for _, name in ipairs({ "id", "name", "score", "watches", "is_ready", "bot", "handicap" }) do
      members[i][name] = member[name]
    end
  end
  return {
    type = "room",
    members = members,
    owner = self.owner and self.owner.id,
    seats = self.seats,
    is_listed = self.is_listed,
    is_playing = self.matches:is_playing(),
    allows_mods = self.options.allow_mods or false,
    rules = self.matches:describe_rules(),
  }
end

--- Does what follows from any call.
---@private
function Room:settle()
  if self.is_changed then
    for _, member in ipairs(self.members) do
      if member.wants_seat and #self:players() < self.seats then
        member.watches, member.wants_seat = false, false
      end
    end
    self.matches:start_if_ready()
    self.is_changed = false
    self:broadcast(self:state())
    if self.options.on_change then self.options.on_change() end
  end
  self.is_over = not self.owner and not next(self.strangers)
  self.due = math.min(self.expires, self.matches.due)
end

--- A connection has opened. Times are in nanoseconds, on any clock that never goes back.
---@param connection luamino.Connection
---@param now integer
function Room:connect(connection, now)
  self.now, self.born = now, self.born or now
  self.strangers[connection] = now + limits.HELLO_WAIT
  self.expires = math.min(self.expires, now + limits.HELLO_WAIT)
  self:settle()
end

---@param connection luamino.Connection
---@param bytes string one message, from anyone
---@param now integer
function Room:receive(connection, bytes, now)
  local member = self.by_connection[connection]
  if not (member or self.strangers[connection]) then return end
  self.now = now
  local message, cause = protocol.decode("client", bytes)
  if not member then
    self:greet(connection, message, cause)
  elseif message then
    member.heard_at = now
    commands.run(self, member, message)
  else
    self:remove(member, "your Luamino sent " .. cause)
  end
  self:settle()
end

---@param connection luamino.Connection
---@param now integer
function Room:disconnect(connection, now)
  self.now, self.strangers[connection] = now, nil
  local member = self.by_connection[connection]
  if member then self:lose(member) end
  self:settle()
end

--- Lets go of the connections and the members whose time has run out.
---@private
function Room:expire()
  local now, expires = self.now, NEVER
  for connection, deadline in pairs(self.strangers) do
    if now >= deadline then self:refuse(connection, "no `hello` came in time") end
    expires = now < deadline and math.min(expires, deadline) or expires
  end
  for _, member in ipairs({ table.unpack(self.members) }) do
    local connection = member.connection
    if connection and now >= member.heard_at + limits.SILENCE then
      self:lose(member)
      connection:close("the connection was silent")
    end
    local deadline = member.heard_at + (member.connection and limits.SILENCE or limits.SEAT_HELD)
    if member.token and now >= deadline then self:remove(member, "did not come back") end
    expires = member.token and now < deadline and math.min(expires, deadline) or expires
  end
  self.expires = expires
end

---@param now integer
function Room:update(now)
  self.now = now
  if now >= self.expires then self:expire() end
  if now >= self.matches.due then self.matches:update() end
  self:settle()
end

--- Takes the simulator's answer to a request of `options.simulate`.
---@param reply table
---@param now integer
function Room:from_simulator(reply, now)
  self.now = now
  self.matches:take_reply(reply)
  self:settle()
end

--- The simulator has died. What it was doing fails, and the room goes on.
---@param cause string
---@param now integer
function Room:simulator_failed(cause, now)
  self.now = now
  self.matches:fail(cause)
  self:settle()
end

--- What a list of rooms says of this one.
---@return table
function Room:summary()
  local players, rules = #self:players(), self.matches:describe_rules()
  return {
    code = self.options.code,
    is_listed = self.is_listed,
    title = rules and rules.title or "",
    has_mod = rules and rules.has_mod or false,
    is_playing = self.matches:is_playing(),
    players = players,
    seats = self.seats,
    spectators = #self.members - players,
  }
end

--- Ends the room, and tells whoever is in it why.
---@param reason string?
function Room:close(reason)
  self.matches:close()
  for _, connections in ipairs({ self.by_connection, self.strangers }) do
    for connection in pairs(connections) do
      self:refuse(connection, reason or "the room has closed")
    end
  end
  self.members, self.owner, self.is_over, self.due = {}, nil, true, NEVER
end

return Room
