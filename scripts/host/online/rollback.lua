--- An online match on a client, and a source of inputs for `host.play`. It keeps a snapshot of the
--- match at confirmed time. When there is news it restores that, plays what the server has since
--- confirmed, and then predicts up to the present. See docs/internals/online.md.
local NewEvents = require("host.online.new_events")
local busy = require("host.base.busy")
local core = require("luamino.core")
local fault = require("host.base.fault")
local input_queues = require("host.online.input_queues")
local limits = require("host.online.limits")

local NEVER = core.NEVER
local join, split = input_queues.join, input_queues.split

--- How much of a match that it has missed a client plays in one frame.
local CATCH_UP = 1200 * core.FRAME

--- A prediction is soon thrown away with all its garbage, and each would repeat the same
--- collection. So the collector rests, unless a prediction lasts for this many frames.
local UNCOLLECTED = 30

--- The most checks that wait for the match to reach them.
local MAX_CHECKS = 256

--- Is in the message of a script that the sandbox has stopped.
local AT_LIMIT = ": stopped for "

local OUT_OF_STEP = "this machine's match differs from the server's, even when played again from "
  .. "the start; the server's result counts"

---@class luamino.OnlineMatchOptions
---@field start luamino.Message the server's
---@field read_clock fun(at: integer): number gives the room's time
---@field send fun(message: luamino.Message)
---@field record? fun(session: luamino.Session): luamino.Recorder

---@class luamino.OnlineMatch: luamino.InputSource
---@field number integer
---@field session luamino.Session
---@field seat integer? this machine's player; nil for a spectator
---@field confirmed integer all before this is final
---@field received integer how many inputs the server has sent
---@field result luamino.Message? the server's: a `winner`, or a `problem` if it gave the match up
---@field is_over boolean the session stands at its end, and has been saved
---@field problem string? why it ended with no result here
---@field rebuilds integer how often it has been played again from the start
---@field recorder luamino.Recorder?
---@field private options luamino.OnlineMatchOptions
---@field private advances integer since the last rollback
---@field private second number in ticks
---@field private queues luamino.InputQueues those of `seat` end with the ones not yet sent back
---@field private echoed integer how many of the inputs of `seat` have their final times
---@field private backlog integer? how many inputs it needs to be up to date; nil if it is cut off
---@field private known integer the server has sent every input before this
---@field private checks luamino.Message[]
---@field private base luamino.Moment at confirmed time
---@field private settled integer[] the cursor of `base`
---@field private cursor integer[] that of the session
---@field private collected integer the length of `session.inputs` before this player's latest
---@field private outbox integer[]
---@field private promised integer the server has been told that no input comes before this
---@field private is_stale boolean the session does not follow from what is now known
--- A prediction that met a limit on its way to this time.
---@field private runaway { time: integer, message: string }?
---@field package events luamino.NewEvents
---@field private take_events function the session's own `events`
local Match = {}
Match.__index = Match

---@param session luamino.Session at its start
---@param options luamino.OnlineMatchOptions
---@return luamino.OnlineMatch
function Match.new(session, options)
  local start = options.start
  local self = setmetatable({
    session = session,
    options = options,
    number = start.number,
    seat = start.seat,
    second = session.info.rate * core.FRAME,
    queues = input_queues.new(session.info),
    received = 0,
    echoed = 0,
    known = start.begins,
    promised = start.begins,
    checks = {},
    outbox = {},
    boards = {},
    rebuilds = 0,
    advances = 0,
    is_over = false,
    events = NewEvents.new(),
    take_events = session.events,
  }, Match)
  rawset(session, "events", function(_, listens)
    self:gather_events(listens)
    return self.events:take()
  end)
  self:begin()
  self:set_backlog(start.backlog)
  return self
end

--- Takes the session's start for confirmed time.
---@private
function Match:begin()
  local session, record = self.session, self.options.record
  self.recorder = record and record(session)
  session:advance(self.options.start.begins)
  self.base, self.confirmed = session:snapshot(self.base), session.time
  self.settled, self.cursor, self.collected = self.queues:cursor(), self.queues:cursor(), 0
  self:note_news()
end

---@private
function Match:note_news()
  self.is_stale, self.due = true, self.is_over and NEVER or -NEVER
end

---@package
---@param listens boolean?
function Match:gather_events(listens)
  local events = self.take_events(self.session, listens, function(event)
    return self.events:is_new(event)
  end)
  self.events:add(events, self.known - math.floor(self.second))
end

--- Whether this player's inputs can reach the server.
---@private
---@return boolean
function Match:can_send()
  return self.seat ~= nil and not self.result and self.received >= (self.backlog or NEVER)
end

--- While inputs cannot reach the server, the keys control no board.
---@private
function Match:share_boards()
  for seat = 1, #self.queues do
    self.boards[seat] = not (seat == self.seat and self:can_send()) or nil
  end
end

--- Says how many inputs the server had when this connection began, or with nil, that there is no
--- connection. The inputs that the server had not sent back are then forgotten: if it has them, it
--- will send them.
---@param backlog integer?
function Match:set_backlog(backlog)
  local own = self.queues[self.seat or 0] or {}
  for at = #own, self.echoed + 1, -1 do
    own[at] = nil
  end
  self.backlog, self.outbox, self.collected = backlog, {}, #self.session.inputs
  self:share_boards()
  self:note_news()
end

--- Takes note of what this player has given the session, by keys or through a bot.
---@private
function Match:collect()
  if self.is_over then return end
  local played, seat = self.session.inputs, self.seat
  for at = self.collected + 1, #played, 3 do
    local input = self.queues:encode_at(played, at)
    if input and seat and self:can_send() and select(2, split(input)) == seat then
      local own, time, _, key = self.queues[seat], split(input)
      local final = math.max(time, self.promised, self.known, own[1] and split(own[#own]) or time)
      if final ~= time or self.cursor[seat] ~= #own then self:note_news() end
      own[#own + 1], self.cursor[seat] = join(final, seat, key), self.cursor[seat] + 1
      table.insert(self.outbox, own[#own])
    elseif input then
      self:note_news()
    end
  end
  self.collected = #played
end

--- Takes the server's `inputs`.
---@param message luamino.Message
---@return boolean ok false if they break the protocol
function Match:take_inputs(message)
  if self.is_over then return true end
  self:collect()
  if self.result or self.received + #message.inputs > 2 * limits.MATCH_INPUTS then return false end
  for _, input in ipairs(message.inputs) do
    if not self.queues:fits(input) then return false end
    local time, seat = split(input)
    local queue = self.queues[seat]
    local at = (seat == self.seat and self.echoed or #queue) + 1
    if time < self.known or at > 1 and time < split(queue[at - 1]) then return false end
    if queue[at] ~= input then self:note_news() end
    queue[at], self.received = input, self.received + 1
    if seat == self.seat then self.echoed = at end
  end
  if message.time > self.known then self:note_news() end
  self.known = math.max(self.known, message.time)
  -- What is still on its way to the server will be moved at least this far.
  local own = self.queues[self.seat or 0] or {}
  for at = self.echoed + 1, #own do
    local time, seat, key = split(own[at])
    own[at] = join(math.max(time, self.known, at > 1 and split(own[at - 1]) or time), seat, key)
  end
  self:share_boards()
  return true
end

--- Takes the server's digest of a time that it is about to confirm.
---@param message luamino.Message
function Match:take_check(message)
  local last = self.checks[#self.checks]
  if message.time > (last and last.time or self.known) and #self.checks < MAX_CHECKS then
    table.insert(self.checks, message)
  end
end

---@param message luamino.Message
function Match:take_result(message)
  self:collect()
  -- A server that gave up waiting for a script cannot say where that was stuck.
  local runaway, problem = self.runaway, message.problem
  if runaway and problem and not problem:find(AT_LIMIT, 1, true) then
    message.problem = ("%s; on this machine, %s"):format(problem, runaway.message)
  end
  self.result = self.result or message
  self:set_backlog(nil)
end

--- Plays from `base` up to a time that the server has confirmed, and compares digests on the way.
---@private
---@param time integer
---@return boolean agrees
function Match:play_confirmed(time)
  local session, checks, result = self.session, self.checks, self.result
  local function agrees(at, digest)
    self.queues:play(session, self.cursor, at)
    session:advance(at)
    return not digest or session:digest() == digest
  end
  while checks[1] and checks[1].time <= time do
    if not agrees(checks[1].time, checks[1].digest) then return false end
    table.remove(checks, 1)
  end
  return agrees(time, result and time == self.known and result.digest or nil)
end

--- Ends the match here, with the session at confirmed time.
---@private
---@param problem string?
function Match:finish(problem)
  self.is_over, self.problem, self.confirmed, self.due = true, problem, NEVER, NEVER
  self.backlog = nil
  self:share_boards()
  if self.recorder then self.recorder:quit() end
end

--- The match has gone wrong here and not on the server. It is played again from the start, once.
---@private
---@param problem string
function Match:rebuild(problem)
  local session = self.session
  self.options.send({ type = "desync", time = self.base.time })
  if self.rebuilds > 0 then
    session:restore(self.base)
    return self:finish(problem)
  end
  if self.recorder then self.recorder:discard() end
  self.rebuilds = self.rebuilds + 1
  session:restart()
  self:begin()
end

--- Restores `base`, and moves it on towards what the server has confirmed.
---@private
---@return boolean? is_stopped the player has stopped slow scripts, so `base` is where it was
function Match:confirm()
  local session = self.session
  if not session.fault then self:gather_events() end
  session:restore(self.base)
  self.events:rewind(session.time)
  local time = math.min(self.known, session.time + CATCH_UP)
  local is_last = self.result ~= nil and time == self.known
  if time == session.time and not is_last then return end
  self.cursor = self.queues:cursor(self.settled)
  local is_done, ok, agrees = busy.attempt("request", fault.catch, self.play_confirmed, self, time)
  if not is_done then
    session:restore(self.base)
    return true
  end
  if not (ok and agrees) then return self:rebuild(ok and OUT_OF_STEP or agrees.message) end
  if is_last then
    local is_early = session.status == "playing" and "the server ended the match too soon" or nil
    return self:finish(self.result.problem or is_early)
  end
  -- The end is final only once the server's digest of it has agreed.
  local is_playing = session.status == "playing"
  self.base, self.confirmed = session:snapshot(self.base), is_playing and time or time - 1
  self.settled = self.cursor
  if self.recorder and is_playing then self.recorder:update() end
end

--- Plays again up to where the session stood. Another player's board goes no further than their
--- last input, so it never shows what they have not done.
---@private
function Match:roll_back()
  local session, queues, reached = self.session, self.queues, self.session.time
  self:confirm()
  if self.is_over then return end
  self.is_stale, self.collected = self.base.time < self.known, NEVER
  local horizons = {}
  for seat, queue in ipairs(queues) do
    local last = queue[1] and not self.is_stale and split(queue[#queue]) + 1 or -NEVER
    horizons[seat] = seat == self.seat and NEVER or math.max(last, session.time)
  end
  self.cursor = queues:cursor(self.settled)
  session:predict(horizons)
  self.advances = 0
  session:call("collect_garbage", false)
  if self.is_stale then return end
  queues:play(session, self.cursor, reached + 1)
  session:advance(reached)
end

--- As a source of inputs, it gives the session those of the other players.
---@param time integer
function Match:play_until(time)
  self:collect()
  if self.is_stale then busy.attempt(nil, self.roll_back, self) end
  if self.is_over then return end
  self.collected = NEVER
  self.due = self.is_stale and time or self.queues:play(self.session, self.cursor, time)
  self.collected = #self.session.inputs
end

--- The match's time at a moment of this machine's clock. It waits for a server that is far behind.
---@param at integer
---@return integer
function Match:time_of(at)
  if self.is_over then return self.session.time end
  local seconds = (self.options.read_clock(at) - self.options.start.origin) / limits.SECOND
  local most = self.base.time + limits.PREDICTION / limits.SECOND * self.second
  return math.floor(math.max(self.session.time, math.min(seconds * self.second, most)))
end

--- Runs the match up to a time, and sends the server what this player did meanwhile. It raises a
--- fault if the match cannot go on here.
---@param inputs luamino.Inputs whose first source is this
---@param time integer
---@param also? fun() gives the inputs that fall on `time` itself
function Match:advance(inputs, time, also)
  local session = self.session
  if self.is_stale then self:note_news() end
  self.advances = self.advances + 1
  if self.advances == UNCOLLECTED and not session.fault then
    session:call("collect_garbage", true)
  end
  if self.runaway and self.known >= self.runaway.time then self.runaway = nil end
  -- To meet a limit takes a second, so that prediction is not tried again in every frame.
  if self.runaway then
    time, also = math.min(time, math.max(self.known, session.time)), nil
  end
  local ok, problem = fault.catch(function()
    if self.is_over then return end
    inputs:advance(time)
    if also then also() end
  end)
  if not ok and not session.fault then error(problem) end
  self:collect()
  if not ok then
    if problem.message:find(AT_LIMIT, 1, true) then
      self.runaway = { time = time, message = problem.message }
    end
    -- A prediction can fail where the real match does not, so only confirmed time counts.
    session:restore(self.base)
    self.collected = #session.inputs
    self:note_news()
    inputs:join()
  end
  local is_due = session.time >= self.promised + limits.TICK / limits.SECOND * self.second
  if self:can_send() and (self.outbox[1] or is_due) then
    self.promised = math.max(self.promised, session.time)
    self.options.send({ type = "inputs", time = self.promised, inputs = self.outbox })
    self.outbox = {}
  end
  if self.problem then fault.script("%s", self.problem) end
end

--- Leaves the match. It is saved as far as the server has confirmed it.
---@param problem string? why, if it has not ended
function Match:close(problem)
  self.result = self.result or { problem = problem or "the match was left before its end" }
  self:set_backlog(nil)
  while not self.is_over do
    local _, is_stopped = busy.attempt(nil, self.confirm, self)
    if is_stopped then busy.attempt(nil, self.finish, self, "the match was left before its end") end
  end
end

return Match
