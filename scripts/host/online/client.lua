--- One person's place in a room, for any front end: the room's state, its chat, the commands and
--- the match. It is told the time, and it never blocks. See docs/internals/online.md.
local Clock = require("host.online.clock")
local Match = require("host.online.rollback")
local clean = require("host.online.messages").clean
local copy = require("host.base.copy")
local engine = require("host.online.engine")
local fault = require("host.base.fault")
local limits = require("host.online.limits")
local mods = require("host.mods")
local protocol = require("host.online.protocol")
local rules = require("host.online.rules")

local SECOND = limits.SECOND
local CHAT_LINES, MESSAGES_A_FRAME = 200, 1000

--- Pings come quickly until the clock has settled.
local QUICK_PING, PING, REDIAL = SECOND // 10, SECOND, SECOND // 2

--- One end of a connection, as `luamino.websocket` gives it.
---@class luamino.Socket
---@field send fun(self: any, bytes: string)
--- Gives a message, or nothing for now, or nil and why it has closed.
---@field receive fun(self: any): string?, string?
---@field close fun(self: any)

---@class luamino.ClientOptions
--- Opens a connection, to the room of this code if one is given. It must not block.
---@field dial fun(code: string?): luamino.Socket?, string?
---@field name string
---@field rules? luamino.RoomRules for a room that has none yet, from `rules.pack`
---@field seats? integer for such a room; by default, as many as its match has
---@field watches? boolean
---@field token? string that of an earlier client, whose seat this one takes up
---@field handling? fun(rate: number): luamino.Handling the player's, at some frames a second
---@field notify? fun(what: string, ...: any)
---@field unsaved? boolean matches are not put in the records
---@field is_silent? boolean matches keep no events

---@class luamino.Client
---@field state "connecting"|"connected"|"reconnecting"|"closed"
---@field problem string? why it has closed, unless by `leave`
---@field code string? the room's
---@field id integer? this member's
---@field token string? by which a new client could take up this seat
---@field room luamino.Message? as the server last described it
---@field chat { member: integer, name: string, text: string }[] the latest lines
---@field match luamino.OnlineMatch? the latest
---@field clock luamino.RoomClock?
---@field pings table<integer, integer> in milliseconds, by the id of each member who has told it
---@field rules { number: integer, setup: table, index: luamino.ModIndex }? the room's
---@field package options luamino.ClientOptions
---@field package socket luamino.Socket?
---@field package engine luamino.OnlineEngine
---@field package has_offered boolean? its rules have gone out on this connection
---@field package now integer
---@field package heard_at integer
---@field package lost_at integer?
---@field package acts_at integer when it next pings, or dials
local Client = {}
Client.__index = Client

--- It connects at the first `update`.
---@param options luamino.ClientOptions
---@return luamino.Client
function Client.new(options)
  return setmetatable({
    options = options,
    state = "connecting",
    token = options.token,
    chat = {},
    pings = {},
    engine = engine.installed(),
    acts_at = math.mininteger,
  }, Client)
end

---@package
---@param what string
function Client:notify(what, ...)
  if self.options.notify then self.options.notify(what, ...) end
end

---@package
---@param message luamino.Message
---@return boolean is_sent
function Client:send(message)
  if self.state ~= "connected" then return false end
  assert(self.socket):send(protocol.encode("client", message))
  return true
end

--- Sends a command, or raises a usage fault if the server would take it for malformed.
---@package
---@param message luamino.Message
---@return boolean is_sent false while there is no connection
function Client:command(message)
  local is_good, cause = protocol.decode("client", protocol.encode("client", message))
  if not is_good then fault.usage("that would be %s", cause) end
  return self:send(message)
end

---@package
---@param problem string?
function Client:close(problem)
  if self.state == "closed" then return end
  if self.socket then self.socket:close() end
  self.state, self.problem, self.socket = "closed", problem, nil
  if self.match then self.match:close(problem) end
  self:notify("state")
end

--- The connection has failed. One that had worked is made again for as long as the seat is held.
---@package
---@param cause string
function Client:lose(cause)
  cause = clean(cause, limits.NOTICE_LENGTH)
  if self.state == "connecting" then return self:close("cannot join the room: " .. cause) end
  self.lost_at = self.lost_at or self.now
  if self.now - self.lost_at >= limits.SEAT_HELD then
    return self:close("the connection to the room was lost: " .. cause)
  end
  if self.socket then self.socket:close() end
  self.socket, self.acts_at = nil, self.now + (self.state == "connected" and 0 or REDIAL)
  if self.state == "reconnecting" then return end
  self.state = "reconnecting"
  if self.match then self.match:set_backlog(nil) end
  self:notify("state")
end

---@package
function Client:dial()
  local options, socket, cause = self.options, self.options.dial(self.code)
  if not socket then return self:lose(cause or "there is no connection") end
  local name, match = clean(options.name, limits.NAME_LENGTH), self.match
  local unfinished = match and not match.result and match or nil
  self.socket, self.heard_at, self.has_offered = socket, self.now, false
  socket:send(protocol.encode("client", {
    type = "hello",
    name = name ~= "" and name or "Player",
    engine = self.engine.digest,
    creates = options.rules ~= nil and not self.code,
    watches = options.watches,
    token = self.token,
    rules = self.rules and self.rules.number,
    match = match and match.number,
    received = unfinished and unfinished.received,
  }))
end

--- What to do with each message of the server's. Each may raise a fault, which closes the client.
---@type table<string, fun(client: luamino.Client, message: luamino.Message)>
local RECEIVE = {}

function RECEIVE.refusal(client, message)
  client:close(message.text)
end

function RECEIVE.welcome(client, message)
  if client.match and message.token ~= client.token then
    client.match:close("your seat was not held")
  end
  client.id, client.token, client.code = message.id, message.token, message.code
  client.clock = client.clock or Clock.new(message.now, client.now)
  client.state, client.lost_at, client.acts_at = "connected", nil, client.now
  client:notify("state")
end

function RECEIVE.engine(client, message)
  client.engine = engine.read(message)
end

function RECEIVE.rules(client, message)
  local index = rules.index(message --[[@as luamino.RoomRules]], client.engine)
  for _, mod in pairs(index.only or {}) do
    mods.lend(mod)
  end
  client.rules = { number = message.number, setup = message.setup, index = index }
end

function RECEIVE.room(client, message)
  client.room = message
  if
    not message.rules
    and client:is_owner()
    and client.options.rules
    and not client.has_offered
  then
    client.has_offered = client:set_rules(client.options.rules, client.options.seats)
  end
  client:notify("room")
end

function RECEIVE.chat(client, message)
  table.insert(client.chat, { member = message.member, name = message.name, text = message.text })
  if #client.chat > CHAT_LINES then table.remove(client.chat, 1) end
  client:notify("chat", client.chat[#client.chat])
end

function RECEIVE.notice(client, message)
  client:notify("notice", message.text)
end

function RECEIVE.pong(client, message)
  assert(client.clock):add(message.sent, message.now, client.now)
  client.pings = {}
  for i, member in ipairs(client.room and client.room.members or {}) do
    local ping = (message.pings or {})[i]
    client.pings[member.id] = ping ~= 0 and ping or nil
  end
end

function RECEIVE.start(client, message)
  local last, chosen, options = client.match, client.rules, client.options
  if last and last.number == message.number and not last.result then
    return last:set_backlog(message.backlog)
  end
  if not chosen or (message.seat or 1) > #message.players then
    return fault.usage("the server began a match that cannot be played")
  end
  if last then last:close("another match has begun") end
  local setup = copy(chosen.setup, {
    seed = message.seed,
    players = message.players,
    latency = message.latency,
    seat = message.seat,
  })
  local function record(session)
    return require("host.records.recorder").new(session, {
      marks = { chosen.setup.seed and "known_seed" },
      on_problem = function(problem)
        client:notify("not_saved", problem)
      end,
    })
  end
  client.match = Match.new(rules.open(setup, chosen.index, client.engine, not options.is_silent), {
    start = message,
    record = not options.unsaved and record or nil,
    read_clock = function(at)
      return client.clock:read(at)
    end,
    send = function(own)
      client:send(own)
    end,
  })
  client:notify("match", client.match)
end

function RECEIVE.inputs(client, message)
  if not (client.match and client.match:take_inputs(message)) then
    fault.usage("the server sent inputs that do not fit the match")
  end
end

function RECEIVE.check(client, message)
  if client.match then client.match:take_check(message) end
end

function RECEIVE.result(client, message)
  if not client.match then return end
  client.match:take_result(message)
  client:send({ type = "has_result" })
  client:notify("result", client.match)
end

---@package
---@param bytes string
function Client:receive(bytes)
  local message, cause = protocol.decode("server", bytes)
  if not message and self.state ~= "connected" and bytes:find("^%[") then
    fault.usage(
      "that address is the server's list of rooms; give a room's code in place of 'rooms'"
    )
  end
  if not message then return fault.usage("the server sent %s", cause) end
  if message.type ~= "refusal" and (message.type == "welcome") == (self.state == "connected") then
    fault.usage("the server sent `%s` out of turn", message.type)
  end
  RECEIVE[message.type](self, message)
end

--- Takes what has arrived, and keeps the connection up. To be called once a frame, before the match
--- is advanced, and at least a few times a second at rest.
---@param now integer nanoseconds
function Client:update(now)
  self.now = now
  if not self.socket and self.state ~= "closed" and now >= self.acts_at then self:dial() end
  for _ = 1, MESSAGES_A_FRAME do
    if not self.socket then return end
    local bytes, cause = self.socket:receive()
    if cause then return self:lose(cause) end
    if not bytes then break end
    self.heard_at = now
    local ok, problem = fault.catch(self.receive, self, bytes)
    if not ok then
      self:send({ type = "leave" })
      self:close(problem.message)
    end
  end
  local is_in_match = self.match and not self.match.result
  if now - self.heard_at >= (is_in_match and limits.SILENCE_IN_MATCH or limits.SILENCE) then
    return self:lose("the server does not answer")
  end
  if self.state ~= "connected" then return end
  self.clock:update(now)
  if now < self.acts_at then return end
  self.acts_at = now + (self.clock:is_settled() and PING or QUICK_PING)
  local trip = self.clock.round_trip
  self:send({ type = "ping", sent = now, pings = { trip and math.max(1, trip // 1000000) } })
end

--- A match under the room's rules, to be looked at and closed. Raises a fault if they do not load.
---@return luamino.Session
function Client:try_rules()
  local chosen = assert(self.rules)
  return rules.open(copy(chosen.setup, { seed = 1 }), chosen.index, self.engine)
end

--- This member, as `room.members` lists it.
---@return table?
function Client:me()
  for _, member in ipairs(self.room and self.room.members or {}) do
    if member.id == self.id then return member end
  end
end

---@return boolean
function Client:is_owner()
  return self.room ~= nil and self.room.owner == self.id
end

--- Like every command, it returns false if there is no connection to send it on.
---@param text string
---@return boolean
function Client:say(text)
  text = clean(text, limits.CHAT_LENGTH)
  return text ~= "" and self:command({ type = "chat", text = text })
end

--- Being ready lasts until a match starts, the rules change or the connection is lost.
---@param is_ready boolean
---@return boolean
function Client:set_ready(is_ready)
  local about, handling = self.room and self.room.rules, self.options.handling
  return about ~= nil
    and self:command({
      type = "ready",
      is_ready = is_ready,
      rules = about.number,
      handling = handling and handling(about.rate),
    })
end

--- Gives up the seat to watch, or takes a free one.
---@param watches boolean
---@return boolean
function Client:set_watching(watches)
  return self:command({ type = "watch", watches = watches })
end

--- This and the commands after it are the owner's.
---@param packed luamino.RoomRules from `rules.pack`
---@param seats integer?
---@return boolean
function Client:set_rules(packed, seats)
  return self:command(copy(packed, { type = "rules", seats = seats }) --[[@as table]])
end

---@param changes { seats: integer?, is_listed: boolean?, owner: integer? }
---@return boolean
function Client:configure(changes)
  return self:command(copy(changes, { type = "configure" }))
end

---@param id string of a shipped bot
---@param speed number pieces a second
---@return boolean
function Client:add_bot(id, speed)
  return self:command({ type = "add_bot", id = id, speed = speed })
end

---@param member integer
---@param handicap luamino.Handicap
---@return boolean
function Client:set_handicap(member, handicap)
  return self:command({ type = "handicap", member = member, handicap = handicap })
end

---@param member integer a person's or a bot's
---@return boolean
function Client:remove(member)
  return self:command({ type = "remove", member = member })
end

--- Starts a match though seats are free.
---@return boolean
function Client:start()
  return self:command({ type = "start" })
end

--- Leaves the room for good. A match that is under way is forfeited, and saved so far.
function Client:leave()
  self:send({ type = "leave" })
  self:close()
end

Client.__close = Client.leave

return Client
