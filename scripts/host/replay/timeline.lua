--- Moves a session to any time in its game. Every few seconds it keeps a snapshot, packed as a
--- difference from the first; a seek restores the one before and plays the inputs since.
local busy = require("host.base.busy")
local core = require("luamino.core")
local input_log = require("host.game.input_log")
local on_close = require("host.base.on_close")
local replays = require("host.replay")

--- A moment whose snapshot is packed.
---@class luamino.Keyframe: luamino.Moment
---@field delta luamino.Delta

--- While the game is being played, the timeline follows it. After a seek the game stands somewhere
--- in its past, and what followed is kept until `branch`.
---@class luamino.Timeline
---@field session luamino.Session
---@field inputs any[] of the whole game
---@field time integer where the game ends, so far
---@field checks integer[] of a replay; each is tried when a seek first passes it
---@field differs boolean? whether one of them has failed
---@field locks integer[] the time just after each piece locked
---@field bytes integer that the keyframes take
---@field budget integer the most that they may take
---@field interval integer the time between them, until they no longer fit
---@field private first luamino.Moment
---@field private last luamino.Moment? where the game had got to, while it stands in its past
---@field private delays integer `busy.delays` at the last keyframe
---@field private scratch luamino.Snapshot?
---@field private keyframes luamino.Keyframe[] in order of time
---@field private known integer `locks` and `keyframes` are complete before this time
local Timeline = { budget = 24 * 1024 * 1024, interval = 900 * core.FRAME }
Timeline.__index = Timeline

--- A timeline that reaches back to the start of a session's game. If that is under way, it is
--- played again; should that be stopped, the session is left as it was. It must keep events.
---@param session luamino.Session
---@return luamino.Timeline
function Timeline.new(session)
  local inputs, time = session.inputs, session.time
  local is_under_way = inputs[1] or time >= 0
  local before = is_under_way and session:snapshot() or nil
  local _ <close> = on_close(function(_, problem)
    if not (before and problem) then return end
    session.inputs = inputs
    session:restore(before)
  end)
  if is_under_way then session:restart() end
  local self = setmetatable({
    session = session,
    inputs = session.inputs,
    time = 0,
    checks = {},
    locks = {},
    bytes = 0,
    first = session:snapshot(),
    keyframes = {},
    known = -1,
    delays = busy.delays,
  }, Timeline)
  if is_under_way then
    self:set_future(inputs, time)
    self:seek(time)
    -- Others hold the list of inputs, so the session gets the same one back.
    session.inputs = inputs
    self:branch()
  end
  return self
end

--- Gives a game that has not begun the inputs of a replay, to seek in.
---@param inputs any[]
---@param time integer where they end
---@param checks? integer[]
function Timeline:set_future(inputs, time, checks)
  self.inputs, self.time, self.checks = inputs, time, checks or {}
end

---@param moment luamino.Moment
---@param snapshot luamino.Snapshot
---@return luamino.Moment
local function with_snapshot(moment, snapshot)
  return setmetatable({ snapshot = snapshot }, { __index = moment })
end

--- Drops the keyframe that will be missed least, so that those left stay evenly spread.
---@private
function Timeline:thin()
  local keyframes, least, chosen = self.keyframes, math.huge, #self.keyframes
  for i = 1, #keyframes - 1 do
    local gap = keyframes[i + 1].time - (i > 1 and keyframes[i - 1].time or 0)
    if gap < least then
      least, chosen = gap, i
    end
  end
  self.bytes = self.bytes - table.remove(keyframes, chosen).delta:size()
end

--- Where the scripts are slow, a keyframe is due sooner.
---@private
function Timeline:keep_if_due()
  local session, last = self.session, self.keyframes[#self.keyframes]
  local interval = self.delays == busy.delays and self.interval or core.FRAME
  if session.time - (last and last.time or 0) < interval or session.status ~= "playing" then
    return
  end
  self.delays = busy.delays
  local reuse = self.scratch and with_snapshot(self.first, self.scratch)
  local keyframe = session:snapshot(reuse) --[[@as luamino.Keyframe]]
  self.scratch, keyframe.snapshot = keyframe.snapshot, nil
  keyframe.delta = self.scratch:pack(self.first.snapshot)
  table.insert(self.keyframes, keyframe)
  self.bytes = self.bytes + keyframe.delta:size()
  while self.bytes > self.budget do
    self:thin()
  end
end

--- To be given each event of a game that is being played.
---@param event luamino.Event
function Timeline:note(event)
  local locks, after = self.locks, event.time + 1
  if event.type == "lock" and after > (locks[#locks] or 0) then locks[#locks + 1] = after end
end

--- To be called after a game that is being played has moved on, and its events have been noted.
function Timeline:update()
  local session = self.session
  if self.inputs ~= session.inputs then return end
  self.time, self.known = math.max(session.time, self.locks[#self.locks] or 0), session.time
  if not session.fault then self:keep_if_due() end
end

--- Restores the latest moment from which `time` can be reached, unless the game is already nearer.
---@private
---@param time integer
---@param is_end boolean whether the seek is to the end of the game
function Timeline:restore_before(time, is_end)
  local session, moment = self.session, self.first
  for _, keyframe in ipairs(self.keyframes) do
    if keyframe.time >= time then break end
    moment = keyframe
  end
  if self.last and is_end then
    moment = self.last --[[@as luamino.Moment]]
  elseif session.time < time and session.time >= moment.time and not session.fault then
    return
  end
  if moment ~= self.first and moment ~= self.last then
    self.scratch = moment --[[@as luamino.Keyframe]].delta:unpack(self.scratch)
    moment = with_snapshot(moment, self.scratch)
  end
  local count = #session.inputs
  table.move(self.inputs, count + 1, moment.input_count, count + 1, session.inputs)
  session:restore(moment)
end

--- Plays on through a part of the game that has not been seen, keeping what later seeks need.
---@private
---@param time integer
function Timeline:explore(time)
  local session = self.session
  session:events(true)
  repeat
    local stop = math.min(time, math.max(session.time, 0) + self.interval)
    self.differs = self.differs or replays.find_failure(session, self, stop) ~= nil
    replays.play_to(session, self, stop)
    for _, event in ipairs(session:events()) do
      self:note(event)
    end
    self.known = session.time
    self:keep_if_due()
  until session.time >= time
end

--- Puts the game as it was at a time, before any input of that time. Events on the way are dropped.
--- If the work is stopped, the game is at some time on the way, and the timeline is still good.
---@param time number kept within the game
function Timeline:seek(time)
  local session = self.session
  if self.inputs == session.inputs then
    self.last = not session.fault and session:snapshot() or nil
    self.inputs = table.move(self.inputs, 1, #self.inputs, 1, {})
  end
  time = math.floor(math.min(math.max(time, 0), self.time)) --[[@as integer]]
  local known = math.min(time, self.known)
  -- A game that stands where the known part ends goes straight on from there.
  local is_at_edge = time > known
    and session.time == known
    and #session.inputs == 3 * input_log.count_before(self.inputs, known)
  if session.fault or not is_at_edge then self:restore_before(known, time == self.time) end
  local _ <close> = session:show_progress(time)
  session:events(false)
  replays.play_to(session, self, known)
  if time > known then self:explore(time) end
  session:events(true)
end

--- Goes back to before the last piece that has locked.
---@return boolean moved
function Timeline:undo()
  local now, placed = self.inputs == self.session.inputs and self.time or self.session.time, 0
  while (self.locks[placed + 1] or math.huge) <= now do
    placed = placed + 1
  end
  if now <= 0 then return false end
  self:seek(self.locks[placed - 1] or 0)
  return true
end

--- Goes forward until the next piece has locked, or else to the end.
---@return boolean moved
function Timeline:redo()
  local now = self.session.time
  if self.inputs == self.session.inputs or now >= self.time then return false end
  for _, time in ipairs(self.locks) do
    if time > now then
      self:seek(time)
      return true
    end
  end
  self:seek(self.time)
  return true
end

--- Forgets what followed the present time, so that the game can be played on from here.
function Timeline:branch()
  local now, keyframes, locks = self.session.time, self.keyframes, self.locks
  while keyframes[1] and keyframes[#keyframes].time >= now do
    self.bytes = self.bytes - table.remove(keyframes).delta:size()
  end
  while locks[1] and locks[#locks] > now do
    locks[#locks] = nil
  end
  self.last = nil
  self.inputs, self.checks, self.time, self.known = self.session.inputs, {}, now, now
end

return Timeline
