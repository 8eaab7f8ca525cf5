--- One match as its server orders it. It gives each input its final time, keeps them all in one
--- log, and decides how far time is closed. It runs no rules.
local core = require("luamino.core")
local input_queues = require("host.online.input_queues")
local limits = require("host.online.limits")
local protocol = require("host.online.protocol")

local join, split = input_queues.join, input_queues.split

local FORFEIT = 1

--- A person's seat.
---@class luamino.RelaySeat
---@field promised integer there will be no more inputs before this
---@field held table<integer, true?> by the number of an action
---@field actions integer how many its mode has
---@field state "here"|"away"|"gone"

--- How much of a match one connection has been sent.
---@class luamino.Feed
---@field count integer of the log
---@field time integer

---@class luamino.Relay
---@field origin integer the room's time at which the match's is 0
---@field begins integer the time at which its countdown begins
---@field closed integer no input can come before this
---@field confirmed integer the match has been simulated up to this
---@field log integer[] every input, in order of arrival
---@field private seats luamino.RelaySeat[]
---@field private ticks number in a nanosecond
---@field private simulated integer how much of the log the simulator has had
---@field private checks_at integer
local Relay = {}
Relay.__index = Relay

--- Its seats are "gone" until they are said to be otherwise.
---@param about { rate: number, actions: integer[] } as the simulator tells it
---@param now integer
---@return luamino.Relay
function Relay.new(about, now)
  local self = setmetatable({
    origin = now + limits.COUNTDOWN,
    ticks = about.rate * core.FRAME / limits.SECOND,
    log = {},
    seats = {},
    simulated = 0,
    checks_at = now,
  }, Relay)
  self.begins = self:time_of(now)
  self.closed, self.confirmed = self.begins, self.begins
  for seat, actions in ipairs(about.actions) do
    self.seats[seat] = { promised = self.begins, held = {}, actions = actions, state = "gone" }
  end
  return self
end

---@private
---@param now integer
---@return integer
function Relay:time_of(now)
  return math.floor((now - self.origin) * self.ticks)
end

---@private
---@param number integer
---@param time integer
---@param key integer
function Relay:append(number, time, key)
  local seat = self.seats[number]
  seat.promised = math.max(time, seat.promised, self.closed)
  seat.held[key >> 1] = key & 1 == 1 or nil
  self.log[#self.log + 1] = join(seat.promised, number, key)
end

--- Takes a player's inputs. Each keeps its time, unless that is past the deadline or far ahead.
---@param number integer their seat
---@param message luamino.Message
---@param now integer
---@return boolean ok false if the mode has no such action
function Relay:take(number, message, now)
  local earliest, latest = self:time_of(now - limits.DEADLINE), self:time_of(now + limits.LEAD)
  local seat = self.seats[number]
  for _, input in ipairs(message.inputs) do
    local time, _, key = split(input)
    if key >> 1 > seat.actions then return false end
    self:append(number, math.max(earliest, math.min(time, latest)), key)
  end
  seat.promised = math.max(seat.promised, math.min(message.time, latest))
  return true
end

--- Nobody waits for a player who is away, and one who is gone forfeits every round. Any change
--- lets go of the keys that they held.
---@param number integer
---@param state "here"|"away"|"gone"
function Relay:set_state(number, state)
  local seat = self.seats[number]
  seat.state = state
  for action = 0, seat.actions do
    if seat.held[action] then self:append(number, self.closed, 2 * action) end
  end
end

--- Closes time as far as every player has come, or else up to the deadline.
---@param now integer
---@return table request for the simulator
function Relay:close_time(now)
  local time, deadline = self:time_of(now), self:time_of(now - limits.DEADLINE)
  local wants_digest = now >= self.checks_at
  if wants_digest then self.checks_at = now + limits.CHECK_INTERVAL end
  for number, seat in ipairs(self.seats) do
    if seat.state == "here" then time = math.min(time, math.max(seat.promised, deadline)) end
    if seat.state == "gone" and wants_digest then
      self:append(number, self.closed, FORFEIT)
      self:append(number, self.closed, FORFEIT - 1)
    end
  end
  self.closed = math.max(self.closed, time)
  local inputs = {}
  for at = self.simulated + 1, #self.log do
    if self.seats[select(2, split(self.log[at]))] then inputs[#inputs + 1] = self.log[at] end
  end
  self.simulated = #self.log
  return { type = "advance", time = self.closed, inputs = inputs, wants_digest = wants_digest }
end

--- Notes that the simulator has played up to the closed time.
---@param inputs integer[] the bots'
function Relay:confirm(inputs)
  table.move(inputs, 1, #inputs, #self.log + 1, self.log)
  self.confirmed = self.closed
end

---@return boolean
function Relay:is_too_long()
  return #self.log > limits.MATCH_INPUTS or self.closed > limits.MATCH_TICKS
end

--- Sends a connection what it has not had.
---@param feed luamino.Feed
---@param connection luamino.Connection
function Relay:flush(feed, connection)
  local log = self.log
  while feed.count < #log or feed.time < self.confirmed do
    local last = math.min(#log, feed.count + protocol.MAX_INPUTS)
    local inputs = table.move(log, feed.count + 1, last, 1, {})
    feed.count, feed.time = last, last == #log and self.confirmed or feed.time
    connection:send(
      protocol.encode("server", { type = "inputs", time = feed.time, inputs = inputs })
    )
  end
end

return Relay
