--- One live game, through its restarts, for any front end. It is told the time, and it neither
--- blocks nor starts a thread. See docs/internals/interface.md.
local Inputs = require("host.play.inputs")
local KeySource = require("host.play.inputs.keys")
local Playback = require("host.play.playback")
local Reload = require("host.play.reload")
local Rewind = require("host.play.rewind")
local Saving = require("host.play.saving")
local Views = require("host.play.views")
local bots_for = require("host.play.inputs.bots")
local busy = require("host.base.busy")
local copy = require("host.base.copy")
local core = require("luamino.core")
local fault = require("host.base.fault")
local new_game = require("host.play.new_game")
local sequel = require("host.play.sequel")

---@class luamino.LiveGameOptions
---@field settings luamino.Settings
---@field now fun(): integer the time of the front end's frame, in nanoseconds
---@field notify fun(what: string, ...: any) is told of each change
---@field seat? integer the player whom the keys control; by default, 1

---@class luamino.LiveGameState
---@field request luamino.Setup as it was asked for
---@field flags table<string, any> those of `luamino play`, or the opener's own
---@field session luamino.Session
---@field view luamino.View
---@field state "running"|"paused"|"over"|"failed"
---@field time integer the time that is shown; below 0 in the countdown
---@field unranked? luamino.Mark why this game sets no record

---@class luamino.LiveGame: luamino.LiveGameState, luamino.LiveGameOptions
---@field seat integer
---@field watched? integer the board that is shown in place of the seat's, once that is out
---@field inputs luamino.Inputs
---@field keys luamino.KeySource
---@field bots? luamino.Bots
---@field sequel luamino.Sequel what the mode has said is to follow
---@field is_interrupted? boolean it would be running, but for a fault or a reload
---@field saving? luamino.Saving unless `flags.unsaved`, a played game has this and the next two
---@field rewind? luamino.Rewind
---@field reload? luamino.Reload
---@field playback? luamino.Playback a replay that is watched has this instead
---@field online? luamino.OnlineMatch so has an online match, which keeps its own time and record
---@field private views luamino.Views
---@field private clock luamino.Clock
---@field private clock_read_at integer
---@field resumes_at? integer the real time at which a paused game goes on, while it counts down
---@field private delays integer `busy.delays` when the clock was started
---@field is_stopped? boolean the player has stopped slow scripts, so the view may lag
local LiveGame = {}
LiveGame.__index = LiveGame

--- Nothing is loaded until `start`.
---@param request luamino.Setup
---@param flags table<string, any>
---@param options luamino.LiveGameOptions
---@return luamino.LiveGame
function LiveGame.new(request, flags, options)
  local self = setmetatable({ request = request, flags = flags, sequel = {} }, LiveGame)
  self.settings, self.now, self.notify = options.settings, options.now, options.notify
  self.seat = options.seat or 1
  if flags.online then
    self.online = flags.online
  elseif flags.replay then
    self.playback = Playback.new(self, flags.replay)
  elseif not flags.unsaved then
    self.saving, self.rewind, self.reload = Saving.new(self), Rewind.new(self), Reload.new(self)
  end
  return self
end

---@private
---@param seed integer?
---@param way "again"|"next"
---@return luamino.Session
function LiveGame:open(seed, way)
  if self.online then return self.online.session end
  if self.playback then return self.playback:open() end
  local setup = copy(self.request, { seed = seed or new_game.seed() })
  setup.options =
    sequel.options((self.session and self.session.setup or setup).options, self.sequel[way])
  return self.saving and self.saving:open()
    or new_game.open(setup, self.settings, self.flags.second ~= nil)
end

--- Begins a game. If it cannot be loaded, that raises a fault, and the game before it stays.
---@param seed integer? by default, a new one
---@param way? "again"|"next" which of the mode's sequels it is
---@param reloaded luamino.Reloaded? what a reload has made of the game before
function LiveGame:start(seed, way, reloaded)
  local session = reloaded and reloaded.session or self:open(seed, way or "again")
  self.seat = session.setup.seat or self.seat
  local bots = not (self.playback or self.online) and bots_for(self, session) or nil
  if not self.session then return self:begin(session, bots) end
  -- Once the game before is being left, the player cannot stop the work.
  busy.attempt(nil, function()
    self:stop(false, reloaded)
    self:begin(session, bots, reloaded and reloaded.session ~= nil)
  end)
end

---@private
---@param session luamino.Session
---@param bots luamino.Bots?
---@param is_reloaded boolean?
function LiveGame:begin(session, bots, is_reloaded)
  self.session, self.bots, self.sequel, self.unranked, self.state = session, bots, {}, nil, "paused"
  function session.on_drawing_fault(problem)
    self.notify("drawing_fault", problem)
  end
  for _, part in ipairs({ self.playback or self.saving, self.rewind, self.reload }) do
    part:start(is_reloaded)
  end
  local is_contest = session.info.match and (session.setup.stage or not session.info.match.is_coop)
  if is_contest or bots then self:mark(is_contest and "match" or "bot") end
  -- Only a stage's own opponent lets a match earn stars.
  if session.setup.stage and (self.flags.bots or self.flags.second) then self:mark("bot") end
  -- A seed that was chosen can have been rehearsed.
  if self.flags.seed then self:mark("known_seed") end
  self:jump()
  if self.online then
    self.time = session.time
  elseif session.time < 0 and not self.playback then
    self.time = new_game.countdown(session.info.rate)
  end
  self.notify("start")
  -- The collector does not see how large the last game's rules state is. What that state's
  -- finalizer kept alive goes in a second collection. The step stops the collector from then
  -- letting as much garbage gather as it has just freed.
  collectgarbage()
  collectgarbage()
  collectgarbage("step")
  if not (self.saving and self.saving.is_continued) then self:resume() end
end

--- Begins again, with a new seed unless one was chosen.
---@param way? "again"|"next"
function LiveGame:restart(way)
  if not self.online then self:start(self.flags.seed, way) end
end

--- Leaves the game, and saves it.
---@param is_for_later boolean? it is to be continued, not given up
---@param reloaded luamino.Reloaded?
function LiveGame:stop(is_for_later, reloaded)
  self.inputs:leave()
  if self.saving then self.saving:stop(is_for_later, reloaded) end
  self.notify("stop")
end

--- Takes up a session that is new, or whose time has jumped. The game is left paused, with no key
--- held, and the bots start afresh.
function LiveGame:jump()
  local session = self.session
  self.keys = KeySource.new(session.info)
  self.inputs = Inputs.for_game(self)
  self.time, self.view, self.views = math.max(0, session.time), session:view(), Views.new(session)
  self.state, self.is_interrupted, self.is_stopped = "paused", false, false
  self.resumes_at = nil
  self.notify("jump")
end

--- Keeps the game from setting a record.
---@param reason luamino.Mark
function LiveGame:mark(reason)
  self.unranked = self.unranked or reason
  if self.saving then self.saving.recorder:mark(reason) end
end

--- Whether all that is shown is final. The game is saved, and ends, only as far as it is.
---@return boolean
function LiveGame:is_confirmed()
  return self.inputs:confirmed() >= self.session.time
end

---@private
function LiveGame:start_clock()
  self.clock_read_at, self.delays = self.now(), busy.delays
  self.clock = core.clock(self.session.info.rate, self.clock_read_at, self.time)
end

--- The game's time at a moment of this frame. The game stands still while it is not running, and
--- while scripts hold a frame up, so what was pressed meanwhile comes at the time it had reached.
---@param at integer? by default, now
---@return integer
function LiveGame:time_of(at)
  if self.state ~= "running" then return self.time end
  local now = self.now()
  if self.online then return math.max(self.time, self.online:time_of(at or now)) end
  if self.delays ~= busy.delays then self:start_clock() end
  if self.clock_read_at ~= now then self.clock:read(now) end
  self.clock_read_at = now
  return math.max(self.time, self.clock:time_of(at or now))
end

--- Presses or releases an action. It takes effect when the game next advances.
---@param action string
---@param down boolean? nil for a tap, from a keyboard that reports no releases
---@param at integer? the moment; by default, now
---@param player integer? by default, the one in the seat
function LiveGame:input(action, down, at, player)
  local time = self:time_of(at)
  self.keys:add(time, player or self.seat, action, down)
  if not player then self.notify("input", time, action, down) end
end

--- Calls a function. A fault stops the game.
---@param action function
---@return boolean ok
function LiveGame:guard(action, ...)
  local ok, problem = fault.catch(action, ...)
  if not ok then self:fail(problem) end
  return ok
end

---@param problem luamino.Fault
function LiveGame:fail(problem)
  self.is_interrupted, self.state = self.is_interrupted or self.state == "running", "failed"
  self.resumes_at = nil
  if self.reload then self.reload.reloader:note_fault() end
  self.notify("fault", problem)
end

--- Takes the view and the events, and keeps the recording up with them.
---@private
---@param stop_on luamino.StopOn?
function LiveGame:follow(stop_on)
  local view, events = self.views:take(stop_on, self.watched)
  self.view, self.is_stopped = view or self.view, not view
  for _, event in ipairs(events) do
    -- What follows a stage is for its campaign to say.
    self.sequel = not self.session.setup.stage and sequel.read(event) or self.sequel
    if self.rewind then self.rewind:observe(event) end
    if self.reload then self.reload.reloader:observe(event) end
    self.notify("game_event", event)
  end
  if self.playback or not self:is_confirmed() then return end
  if self.rewind and self.rewind:update() then self.saving.recorder:update() end
  if self.view.status == "playing" or self.state == "over" then return end
  self.state = "over"
  if self.saving then self.saving:write_file() end
  self.notify("finish")
end

--- Runs the game up to a time, even while it is paused. A script's fault stops the game.
---@param time integer
---@param stop_on luamino.StopOn? what stops slow scripts; by default, the player's request
function LiveGame:advance(time, stop_on)
  if self.playback then time = math.min(time, self.playback.replay.time) end
  self:guard(function()
    if self.rewind then self.rewind:branch() end
    local inputs = self.inputs
    if self.online then
      self.time = time
      self.online:advance(inputs, time, function()
        self.keys:flush(time, time, inputs)
      end)
      return self:follow(nil)
    end
    self.is_stopped = self.is_stopped and stop_on ~= nil
      or not busy.attempt(stop_on or "request", inputs.advance, inputs, time)
    self.time = self.is_stopped and math.max(self.time, self.session.time) or time
    self.keys:flush(time, self.time, inputs)
    if not self.is_stopped then self:follow(stop_on or "request") end
  end)
end

--- To be called once a frame.
function LiveGame:update()
  if self.resumes_at and self.now() >= self.resumes_at then self:resume() end
  if self.state == "running" then self:advance(self:time_of()) end
  if self.playback and self.state ~= "failed" then self.playback:update() end
end

--- Stops the clock and lets go of every action. It does not wait for scripts that are slow. An
--- online match cannot be stopped, so it goes on with no action held.
---@param at integer? the moment; by default, now
function LiveGame:pause(at)
  self.resumes_at = nil
  if self.state ~= "running" then return end
  local time = self:time_of(at)
  self.keys:release_all(time)
  self:advance(time, "delay")
  if self.state ~= "running" or self.online then return end
  self.state = "paused"
  self.notify("pause")
end

--- Resumes after a countdown, through which the game stays paused. `pause` calls that off.
function LiveGame:count_down()
  if self.state ~= "paused" or self.playback then return end
  if self.time < 0 or not self.settings:get("resume_countdown") then return self:resume() end
  self.resumes_at = self.now() + math.floor(new_game.COUNTDOWN_SECONDS * 1e9)
  self.notify("count_down")
end

--- Whether the game runs, or is counting down to run again.
---@return boolean
function LiveGame:is_in_play()
  return self.state == "running" or self.resumes_at ~= nil
end

--- The ticks that are left of a countdown, at the start or after a pause. With none, 0.
---@return integer
function LiveGame:countdown()
  if not self.resumes_at then return math.max(0, -self.time) end
  local seconds = math.max(0, self.resumes_at - self.now()) / 1e9
  return math.floor(seconds * self.session.info.rate * core.FRAME)
end

--- Resumes at once.
function LiveGame:resume()
  self.resumes_at = nil
  if self.state ~= "paused" or self.playback then return end
  if self.rewind and not self:guard(self.rewind.branch, self.rewind) then return end
  self.state, self.is_interrupted = "running", false
  self:start_clock()
  self.notify("resume")
end

return LiveGame
