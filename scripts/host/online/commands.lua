--- What the members of a room can ask of it.
local engine = require("host.online.engine")
local limits = require("host.online.limits")

local commands = {}

--- Each may return a reason why not, which only that member is told.
---@alias luamino.RoomCommand fun(room: luamino.Room, from: luamino.Member, message: table): string?

--- What anyone may ask for, and what only the owner may.
---@type table<string, luamino.RoomCommand>, table<string, luamino.RoomCommand>
local ANYONE, OWNER = {}, {}

--- How much of the allowance a command takes, if not 1. These have scripts compiled.
local COSTS = { rules = 10, chat = 2 }

local IN_MATCH = "that has to wait until the match is over"

---@param room luamino.Room
---@param id integer?
---@return luamino.Member?
local function find(room, id)
  for _, member in ipairs(room.members) do
    if member.id == id then return member end
  end
end

function ANYONE.chat(room, member, message)
  room:broadcast({ type = "chat", member = member.id, name = member.name, text = message.text })
end

--- Being ready is for the rules that the member has seen. One who says so twice, as a match starts,
--- does not mean the match after it.
function ANYONE.ready(room, member, message)
  local rules = room.matches:describe_rules()
  if member.watches or not rules or rules.number ~= message.rules then return end
  if room.matches:is_seated(member) then return end
  member.is_ready, member.handling, room.is_changed = message.is_ready, message.handling, true
end

function ANYONE.watch(room, member, message)
  local players = #room:players()
  member.wants_seat = false
  if message.watches == member.watches then return end
  if room.matches:is_seated(member) then return IN_MATCH end
  if not message.watches and players >= room.seats then return "every seat is taken" end
  if message.watches and #room.members - players >= limits.SPECTATORS then
    return "there is no room for another spectator"
  end
  member.watches, member.is_ready, room.is_changed = message.watches, false, true
end

function ANYONE.desync(room, member, message)
  room:log("desync", { name = member.name, time = message.time })
end

function OWNER.rules(room, _, message)
  if room.matches:is_playing() then return IN_MATCH end
  if message.files and not room.options.allow_mods then
    return "this server takes no mods; it would have to be started with --allow-mods"
  end
  return room.matches:choose_rules(message)
end

function OWNER.configure(room, _, message)
  local owner = find(room, message.owner)
  if message.owner and not (owner and owner.connection) then return "that person is not here" end
  if message.seats and message.seats < #room:players() then
    return "there are more players than that"
  end
  room.seats, room.owner, room.is_changed = message.seats or room.seats, owner or room.owner, true
  if message.is_listed ~= nil then room.is_listed = message.is_listed end
end

--- A bot that finds no seat free brings one more.
function OWNER.add_bot(room, _, message)
  local players = #room:players()
  if not engine.installed().shipped:file_of(("bots/%s.lua"):format(message.id)) then
    return ("this server has no bot '%s'"):format(message.id)
  end
  if players == limits.PLAYERS then return "every seat is taken" end
  local member = room:add_member(message.id, false)
  member.bot, member.is_ready = { id = message.id, speed = message.speed }, true
  room.seats = math.max(room.seats, players + 1)
end

function OWNER.handicap(room, _, message)
  local member = find(room, message.member)
  if not member then return "that person is not here" end
  member.handicap, room.is_changed = next(message.handicap) and message.handicap or nil, true
  member.is_ready = member.bot ~= nil
end

function OWNER.remove(room, _, message)
  local member = find(room, message.member)
  if member then room:remove(member, "the owner has removed you from the room") end
end

--- Starts with the players who are here, though seats are free.
function OWNER.start(room)
  return room.matches:start()
end

---@param room luamino.Room
---@param member luamino.Member
---@param message luamino.Message
---@return string? refusal
local function run(room, member, message)
  local name = message.type
  if not room:allows(member, limits.COMMANDS, COSTS[name] or 1) then
    return "that was too much at once; wait a moment"
  end
  if OWNER[name] and member ~= room.owner then return "only the room's owner can do that" end
  return (OWNER[name] or ANYONE[name])(room, member, message)
end

--- Each member says what their own ping is, and is told everyone's.
---@param room luamino.Room
---@param member luamino.Member
---@param message luamino.Message
local function answer_ping(room, member, message)
  member.ping = message.pings and message.pings[1]
  local pings = {}
  for i, other in ipairs(room.members) do
    pings[i] = other.connection and other.ping or 0
  end
  room:send(
    member,
    { type = "pong", sent = message.sent, now = room.now - room.born, pings = pings }
  )
end

--- Acts on a message from a member.
---@param room luamino.Room
---@param member luamino.Member
---@param message luamino.Message
function commands.run(room, member, message)
  local name = message.type
  if name == "inputs" then return room.matches:take_inputs(member, message) end
  if name == "ping" then return answer_ping(room, member, message) end
  if name == "has_result" then return room.matches:note_result_received(member) end
  if name == "leave" then return room:remove(member, "you have left the room") end
  if name == "hello" then return room:remove(member, "your Luamino said `hello` twice") end
  local refusal = run(room, member, message)
  if refusal then room.matches:refuse(member, name, refusal) end
end

return commands
