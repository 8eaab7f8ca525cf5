--- Watches a replay, with pause, speed, steps and seeks. The game stays paused, so that no key
--- reaches it, and this keeps the time.
local Timeline = require("host.replay.timeline")
local busy = require("host.base.busy")
local core = require("luamino.core")
local fault = require("host.base.fault")
local replay_source = require("host.play.inputs.replay")
local replays = require("host.replay")
local system = require("luamino.system")

---@class luamino.Playback
---@field replay luamino.Replay
---@field source luamino.InputSource
---@field timeline luamino.Timeline
---@field is_loaded boolean until it is, nothing but `update` may be called
---@field is_playing boolean
---@field speed integer an index in `SPEEDS`
---@field private game luamino.LiveGame
---@field private needs_own_engine boolean? the installed engine does not play the replay alike
---@field private is_behind boolean? the scripts held up the last frame, so the next is a short step
---@field private updated_at integer
local Playback = { SPEEDS = { 0.1, 0.25, 0.5, 1, 2, 4, 8, 16 } }
Playback.__index = Playback

local USUAL_SPEED, LONGEST_FRAME = 4, 0.25
local LOAD_STEP, LOAD_NANOSECONDS = 600 * core.FRAME, 30000000

---@param game luamino.LiveGame
---@param replay luamino.Replay
---@return luamino.Playback
function Playback.new(game, replay)
  return setmetatable({ game = game, replay = replay, source = replay_source(replay) }, Playback)
end

--- It is under the installed engine, unless that has been found to play the replay differently.
---@return luamino.Session
function Playback:open()
  if not self.needs_own_engine then
    local ok, session = fault.catch(function()
      local installed = replays.start_installed(self.replay, true)
      installed.on_drawing_fault = function() end
      installed:view()
      return installed
    end)
    if ok then return session end
    self.needs_own_engine = true
  end
  return replays.start(self.replay, true)
end

function Playback:start()
  self.timeline = Timeline.new(self.game.session)
  self.timeline:set_future(self.replay.inputs, self.replay.time, self.replay.checks)
  self.is_loaded, self.is_playing, self.speed = false, true, USUAL_SPEED
  self.game:mark("replay")
end

--- Moves the game. If the player stops that, it stays where it got to.
---@param method "undo"|"redo"|"seek" a step of a piece also stops it playing
---@param time number?
function Playback:move(method, time)
  local game = self.game
  self.is_playing = self.is_playing and method == "seek"
  game:guard(function()
    busy.attempt("request", self.timeline[method], self.timeline, time)
    game.session:events(true)
    game:jump()
    game.notify("rewound")
  end)
end

--- Plays the whole game once, a slice in each frame, so that any seek is quick afterwards.
---@private
function Playback:load()
  local session, deadline = self.game.session, system.now() + LOAD_NANOSECONDS
  local _ <close> = session:show_progress(self.replay.time, 0)
  repeat
    local time = math.max(session.time, 0) + LOAD_STEP
    local ok, problem = fault.catch(self.timeline.seek, self.timeline, time)
    if not self.needs_own_engine and (not ok or self.timeline.differs) then
      self.needs_own_engine = true
      return self.game:start()
    end
    if not ok then error(problem, 0) end
    self.is_loaded = session.time >= self.replay.time
  until self.is_loaded or system.now() > deadline
  if not self.is_loaded then return end
  if self.timeline.differs then self.game.notify("differs") end
  self:move("seek", 0)
end

function Playback:update()
  local game, now, delays = self.game, self.game.now(), busy.delays
  if not self.is_loaded then
    game:guard(busy.attempt, "request", self.load, self)
  elseif self.is_playing then
    local seconds = math.min((now - self.updated_at) / 1e9, LONGEST_FRAME)
    local ticks = seconds * self.SPEEDS[self.speed] * game.session.info.rate * core.FRAME
    if self.is_behind then ticks = math.min(ticks, core.FRAME) end
    game:advance(game.time + math.floor(ticks + 0.5))
    self.is_behind, self.is_playing = busy.delays ~= delays, game.time < self.replay.time
    -- Inputs of the very last moment come before no time in the replay.
    if not self.is_playing and self.source.due < core.NEVER then self:move("seek", math.huge) end
  end
  self.updated_at = now
end

function Playback:toggle()
  if self.game.time >= self.replay.time then self:move("seek", 0) end
  self.is_playing, self.updated_at = not self.is_playing, self.game.now()
end

---@param seconds number
function Playback:skip(seconds)
  self:move("seek", self.game.time + seconds * self.game.session.info.rate * core.FRAME)
end

--- Goes to the next or the previous start of a frame.
---@param direction 1|-1
function Playback:step(direction)
  local frames = self.game.time / core.FRAME
  self.is_playing = false
  self:move(
    "seek",
    (direction > 0 and math.floor(frames) + 1 or math.ceil(frames) - 1) * core.FRAME
  )
end

---@param by 1|-1
function Playback:change_speed(by)
  self.speed = math.max(1, math.min(#self.SPEEDS, self.speed + by))
end

--- A session of its own at the present time, for `flags.take_over` of another live game.
---@return luamino.Session? session nil for a match, or a game that has ended
function Playback:take_over()
  if self.game.session.status ~= "playing" or self.replay.setup.match then return nil end
  local session = self:open()
  session:events(false)
  replays.play_to(session, self.replay, self.game.time)
  session:events(true)
  self.is_playing = false
  return session
end

return Playback
