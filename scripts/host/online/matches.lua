--- The rules and the matches of a room. It has the simulator check and play them, and keeps every
--- member supplied with what they need to play along.
local Relay = require("host.online.relay")
local clean = require("host.online.messages").clean
local copy = require("host.base.copy")
local limits = require("host.online.limits")
local protocol = require("host.online.protocol")

local NEVER = math.maxinteger

--- With more players than this, inputs are passed on at each tick and not one by one.
local MOST_RELAYED_AT_ONCE = 4

---@class luamino.Matches
---@field due integer when `update` is next needed
---@field private room luamino.Room
---@field private simulator luamino.Simulator? the room's own
---@field private rules { number: integer, packed: luamino.RoomRules, about: table }?
---@field private request { id: integer, at: integer, take: function, fail: function }? unanswered
---@field private encoded table<integer, [string]> messages of rules, until they are collected
---@field private last_id integer
---@field private starting table<luamino.Member, true>? the players of a match that is being loaded
---@field private relay luamino.Relay? of the last match
---@field private players luamino.Member[] of the last match, by seat
---@field private announcement luamino.Message its `start`
---@field private match_rules integer the number of its rules
---@field private result luamino.Message? once it is over
local Matches = {}
Matches.__index = Matches

---@param room luamino.Room
---@return luamino.Matches
function Matches.new(room)
  local self = setmetatable({ room = room, due = NEVER, last_id = 0, players = {} }, Matches)
  self.encoded = setmetatable({}, { __mode = "v" })
  if not room.options.simulate then self.simulator = require("host.online.simulator").new() end
  return self
end

---@private
---@return luamino.Relay? relay of the match that is under way
function Matches:running()
  return not self.result and self.relay or nil
end

---@return boolean
function Matches:is_playing()
  return self.starting ~= nil or self:running() ~= nil
end

--- Whether a member plays in the match that is starting or under way.
---@param member luamino.Member
---@return boolean
function Matches:is_seated(member)
  if self.starting then return self.starting[member] ~= nil end
  return member.seat ~= nil and self:running() ~= nil
end

---@return table? rules as the room's state describes them
function Matches:describe_rules()
  local rules = self.rules
  return rules
    and {
      number = rules.number,
      title = rules.about.title,
      rate = rules.about.rate,
      rounds = rules.about.rounds,
      has_mod = rules.packed.files ~= nil,
    }
end

--- Tells a member why a command was not carried out. A room is of no use without rules, so an
--- owner whose first rules are refused has to leave it.
---@param member luamino.Member
---@param command string
---@param reason string
function Matches:refuse(member, command, reason)
  local room = self.room
  if command == "rules" and not self.rules and member == room.owner then
    return room:remove(member, reason)
  end
  room:send(member, { type = "notice", text = clean(reason, limits.NOTICE_LENGTH) })
end

---@private
---@param request table
function Matches:tell_simulator(request)
  if not self.simulator then return self.room.options.simulate(request) end
  local reply = self.simulator:receive(request)
  if reply then self:take_reply(reply) end
end

--- Asks the simulator. There is one request at a time.
---@private
---@param request table
---@param take fun(self: luamino.Matches, reply: table)
---@param fail fun(self: luamino.Matches, problem: string)
function Matches:ask(request, take, fail)
  self.last_id = self.last_id + 1
  request.id, self.due = self.last_id, self.room.now + limits.SIMULATOR_WAIT
  self.request = { id = request.id, at = self.room.now, take = take, fail = fail }
  self:tell_simulator(request)
end

---@param reply table
function Matches:take_reply(reply)
  local request = self.request
  if not request or request.id ~= reply.id then return end
  if reply.problem then return self:fail(reply.problem) end
  self.request, self.due = nil, self:running() and request.at + limits.TICK or NEVER
  request.take(self, reply)
end

--- Gives up whatever the simulator is doing.
---@param problem string
function Matches:fail(problem)
  local request = self.request
  self.request, self.due = nil, NEVER
  problem = clean("the rules failed on the server: " .. problem, limits.NOTICE_LENGTH)
  self.room:log("fault", { problem = problem })
  if request then return request.fail(self, problem) end
  if self:running() then self:give_up(problem) end
end

---@private
---@param member luamino.Member
function Matches:send_rules(member)
  local rules = self.rules
  if not rules or member.rules == rules.number or not member.connection then return end
  member.rules = rules.number
  -- A mod may be megabytes, and a whole room is sent it at once.
  local bytes = self.encoded[rules.number]
    or { protocol.encode("server", copy(rules.packed, { type = "rules", number = rules.number })) }
  self.encoded[rules.number] = bytes
  member.connection:send(bytes[1])
end

--- The first rules also say how many seats the room has.
---@param message luamino.Message from the owner
---@return string? refusal
function Matches:choose_rules(message)
  if self.request then return "the last rules are still being checked" end
  local room, owner = self.room, assert(self.room.owner)
  local packed = { setup = message.setup, files = message.files, by_path = message.by_path }
  local request = { type = "check", rules = packed, has_mod = packed.files ~= nil, bots = 0 }
  self:ask(request, function(_, about)
    about.title = clean(("%s (%s)"):format(about.title, about.mode), 80)
    local seats = message.seats or not self.rules and about.players or room.seats
    room.seats, room.is_changed = math.max(seats, #room:players()), true
    self.rules = { number = about.id, packed = packed, about = about }
    for _, member in ipairs(room.members) do
      member.is_ready = member.bot ~= nil
      self:send_rules(member)
    end
  end, function(_, problem)
    room.is_changed = true
    self:refuse(owner, "rules", problem)
  end)
end

--- Sends a member the last match, from the input after those that they have.
---@private
---@param member luamino.Member
---@param received integer
function Matches:send_match(member, received)
  local relay, connection = assert(self.relay), member.connection
  if not connection then return end
  self.room:send(member, copy(self.announcement, { seat = member.seat, backlog = #relay.log }))
  member.feed = { count = math.min(received, #relay.log), time = relay.begins }
  relay:flush(member.feed, connection)
  if self.result then self.room:send(member, self.result) end
end

--- Brings a member who has just connected up to date.
---@param member luamino.Member
---@param has { rules: integer?, match: integer?, received: integer? } from an earlier connection
function Matches:welcome(member, has)
  local has_match = self.relay and has.match == self.announcement.number
  member.rules, member.feed = has.rules, nil
  self:send_rules(member)
  self:set_state(member, "here")
  if has_match and self.result and not has.received then
    return self:note_result_received(member)
  end
  local has_missed = member.awaits_result and self.match_rules == member.rules
  if has_match or has_missed or self:running() then
    self:send_match(member, has_match and has.received or 0)
  end
end

---@param member luamino.Member
---@param state "here"|"away"|"gone"
function Matches:set_state(member, state)
  local relay = self:running()
  if relay then member.awaits_result = true end
  if relay and member.seat and not member.bot then relay:set_state(member.seat, state) end
end

--- Until a member says this, the last match is sent again whenever they come back.
---@param member luamino.Member
function Matches:note_result_received(member)
  if self.result then member.awaits_result = false end
end

--- Starts a match with those who have seats.
---@return string? refusal
function Matches:start()
  local room, rules, players = self.room, self.rules, self.room:players()
  if self:is_playing() then return "a match is under way" end
  if not rules or self.request then return "the room has no rules yet" end
  if #players < 2 then return "a match needs two players" end
  local seed = rules.packed.setup.seed or ("<I4"):unpack(room.options.random(4)) % 999999999 + 1
  local setup, specs = { seed = seed, latency = limits.LATENCY / limits.SECOND, players = {} }, {}
  for seat, member in ipairs(players) do
    if not member.is_ready then return member.name .. " is not ready" end
    setup.players[seat] =
      { name = member.name, handling = member.handling, handicap = member.handicap }
    specs[#specs + 1] = member.bot
      and { id = member.bot.id, options = { speed = member.bot.speed } }
  end
  self.starting, room.is_changed = {}, true
  for _, member in ipairs(players) do
    member.is_ready, self.starting[member] = member.bot ~= nil, true
  end
  local request = { type = "start", rules = rules.packed, setup = setup, specs = specs }
  request.has_mod, request.bots = rules.packed.files ~= nil, #specs
  self:ask(request, function(_, reply)
    self:begin(players, reply, copy(setup, { type = "start", number = reply.id }))
  end, function(_, problem)
    self.starting, room.is_changed = nil, true
    self:tell_simulator({ type = "stop" })
    room:broadcast({ type = "notice", text = problem })
  end)
end

--- A match starts by itself once every seat is taken and everyone is ready. Bots alone wait for the
--- owner, or they would play for ever.
function Matches:start_if_ready()
  local players = self.room:players()
  if #players == self.room.seats and not players[1].bot then self:start() end
end

---@private
---@param players luamino.Member[]
---@param about table the simulator's answer
---@param announcement luamino.Message
function Matches:begin(players, about, announcement)
  local room, rules = self.room, assert(self.rules)
  local relay = Relay.new(about, room.now)
  announcement.origin, announcement.begins = relay.origin - room.born, relay.begins
  self.relay, self.players, self.announcement = relay, players, announcement
  self.match_rules, self.result, self.starting = rules.number, nil, nil
  self.due = room.now + limits.TICK
  for _, member in ipairs(room.members) do
    member.seat, member.feed = nil, nil
    for seat, player in ipairs(players) do
      if player == member then member.seat = seat end
    end
    self:set_state(member, member.connection and "here" or "away")
    self:send_match(member, 0)
  end
  room:log("start", { title = rules.about.title, players = #players, seed = announcement.seed })
end

--- A player's inputs go to the other players at once. They come back to their sender, with their
--- final times, at the next tick.
---@param member luamino.Member
---@param message luamino.Message
function Matches:take_inputs(member, message)
  local room, relay, count = self.room, self:running(), #message.inputs
  if not (relay and member.seat) then return end
  if count > 0 and not room:allows(member, limits.INPUTS, count) then
    return room:remove(member, ("you sent over %d inputs a second"):format(limits.INPUTS[1]))
  end
  if not relay:take(member.seat, message, room.now) then
    return room:remove(member, "your Luamino sent an action that the mode does not have")
  end
  if count == 0 or #self.players > MOST_RELAYED_AT_ONCE then return end
  for _, other in ipairs(self.players) do
    if other ~= member and other.connection then relay:flush(other.feed, other.connection) end
  end
end

---@private
---@param reply table
function Matches:confirm(reply)
  local room, relay = self.room, assert(self.relay)
  relay:confirm(reply.inputs)
  if reply.digest then
    room:broadcast({ type = "check", time = relay.closed, digest = reply.digest })
  end
  for _, member in ipairs(room.members) do
    if member.connection then relay:flush(member.feed, member.connection) end
  end
  if reply.result then return self:declare(reply.result, reply.digest) end
  if relay:is_too_long() then self:give_up("the match has gone on for too long") end
end

---@private
---@param result luamino.Message
function Matches:finish(result)
  self.result, self.due, self.room.is_changed = copy(result, { type = "result" }), NEVER, true
  self:tell_simulator({ type = "stop" })
  self.room:broadcast(self.result)
end

---@private
---@param problem string
function Matches:give_up(problem)
  self:finish({ problem = problem })
end

---@private
---@param result { winner: integer?, hash: string, seconds: number, wins: integer[] }
---@param digest integer
function Matches:declare(result, digest)
  local room, rules, winner = self.room, assert(self.rules), self.players[result.winner]
  if winner then winner.score = winner.score + 1 end
  self:finish({ winner = winner and result.winner, digest = digest })
  room:log("finish", { winner = winner and winner.name, seconds = result.seconds })
  if not room.options.on_result then return end
  local players, setup = {}, rules.packed.setup
  for seat, member in ipairs(self.players) do
    players[seat] = { name = member.name, wins = result.wins[seat], is_bot = member.bot ~= nil }
  end
  room.options.on_result({
    room = room.options.code,
    title = rules.about.title,
    mode = setup.mode,
    match = setup.match,
    seed = self.announcement.seed,
    seconds = result.seconds,
    winner = winner and result.winner,
    hash = result.hash,
    players = players,
  })
end

function Matches:update()
  if self.request then return self:fail("they took too long") end
  self:ask(assert(self.relay):close_time(self.room.now), self.confirm, self.give_up)
end

function Matches:close()
  if self:is_playing() then self:tell_simulator({ type = "stop" }) end
  self.relay, self.request, self.starting, self.due = nil, nil, nil, NEVER
end

return Matches
