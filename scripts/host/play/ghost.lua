--- A replay that is played beside a live game, to be raced. It has a session of its own and is only
--- told the time, so it cannot change that game.
local Timeline = require("host.replay.timeline")
local Views = require("host.play.views")
local busy = require("host.base.busy")
local core = require("luamino.core")
local fault = require("host.base.fault")
local replays = require("host.replay")
local system = require("luamino.system")

---@class luamino.Ghost
---@field replay luamino.Replay
---@field session? luamino.Session
---@field view? luamino.View nil until it has begun, and once it has been given up
---@field is_in_step? boolean whether it has got to the time that it was last told
---@field private timeline luamino.Timeline
---@field private views luamino.Views
---@field private time integer that the view is of
---@field private debt integer the nanoseconds that it has taken beyond its share of the frames
---@field private is_closed? boolean
local Ghost = {}
Ghost.__index = Ghost

--- In nanoseconds: its share of a frame, the most that one frame adds to its debt, so that a hiccup
--- of the machine is forgiven, and the debt at which it is given up.
local SHARE, MOST_CHARGE, MOST_DEBT = 6000000, 100000000, 600000000

--- It catches up with a game that is under way in steps of this length.
local STEP = 30 * core.FRAME

--- The setup and flags of a live game that races a replay, under that replay's rules.
---@param replay luamino.Replay
---@param has_same_seed boolean
---@return luamino.Setup
---@return table<string, any> flags
function Ghost.race(replay, has_same_seed)
  local setup = replays.fresh_setup(replay.setup)
  if not has_same_seed then setup.seed = nil end
  return setup, { ghost = replay, seed = setup.seed }
end

--- Nothing is loaded until `follow`.
---@param replay luamino.Replay
---@return luamino.Ghost
function Ghost.new(replay)
  return setmetatable({ replay = replay, debt = 0 }, Ghost)
end

---@private
function Ghost:load()
  local replay = self.replay
  local session = replays.start(replay, true)
  self.session, session.on_drawing_fault = session, function() end
  self.timeline, self.time = Timeline.new(session), -1
  self.timeline:set_future(replay.inputs, replay.time, replay.checks)
  self.views, self.view = Views.new(session), session:view()
end

---@private
---@param time integer
---@param deadline integer
function Ghost:move(time, deadline)
  local session = assert(self.session)
  if time < self.time then self.views = Views.new(session) end
  repeat
    self.timeline:seek(math.min(time, math.max(session.time, 0) + STEP))
  until session.time >= time or system.now() > deadline
  self.time, self.view = session.time, self.views:take("delay") or self.view
end

---@private
---@param time integer
---@return ("slow"|"differs")? trouble
function Ghost:work(time)
  if not (self.session or busy.attempt("request", self.load, self)) then return "slow" end
  local began, clock = system.now(), os.clock()
  if time ~= self.time then busy.attempt("delay", self.move, self, time, began + SHARE // 2) end
  -- Real time also counts other programs, and processor time other threads.
  local taken = math.min(system.now() - began, math.floor((os.clock() - clock) * 1e9))
  self.debt = math.max(0, self.debt + math.min(taken - SHARE, MOST_CHARGE))
  self.is_in_step = time == self.time
  return self.timeline.differs and "differs" or self.debt > MOST_DEBT and "slow" or nil
end

--- Goes to a game's time, or towards it if that is far. Call it in each frame. Once it has returned
--- some trouble, the ghost is gone.
---@param time integer
---@param rate number that game's frames a second
---@return ("slow"|"differs"|"broken")? trouble
---@return string? cause of a broken one
function Ghost:follow(time, rate)
  if self.is_closed then return nil end
  time = math.floor(math.min(math.max(0, time) * (self.replay.about.rate / rate), self.replay.time))
  local ok, trouble = fault.catch(self.work, self, time)
  if trouble then self:close() end
  if not ok then return "broken", trouble.message end
  return trouble
end

---@param view luamino.View
---@param name string
---@return number?
local function field_value(view, name)
  for _, field in ipairs(view.fields) do
    if field.name == name then return tonumber(field.value) end
  end
end

--- What a race is decided by: what its mode is ranked by. In an unranked mode, that is the score
--- if the time is limited, and otherwise the time.
---@param view luamino.View
---@param info luamino.Info
---@return string measure "score", "time" or the name of a field
function Ghost.measure(view, info)
  if info.rank ~= "none" then return info.rank end
  for _, field in ipairs(view.fields) do
    if field.name == "time" and field.max then return "score" end
  end
  return "time"
end

--- How far ahead of the ghost a game is: in the race's measure, or else in rows cleared.
---@param view luamino.View
---@param info luamino.Info
---@return number lead below 0 if it is behind
---@return string measure "score", "lines" or the name of a field
function Ghost:lead(view, info)
  local other, rank = assert(self.view), Ghost.measure(view, info)
  if rank == "score" then return view.score - other.score, rank end
  local own, its = field_value(view, rank), field_value(other, rank)
  if rank == "time" or not (own and its) then return view.lines - other.lines, "lines" end
  return (info.ranking or {}).lowest and its - own or own - its, rank
end

function Ghost:close()
  if self.session then self.session:close() end
  self.is_closed, self.session, self.view = true, nil, nil
end

return Ghost
