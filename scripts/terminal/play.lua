--- The terminal's side of a live game (`host.play`): its keys, and what there is to tell.
local Controls = require("host.play.controls")
local LiveGame = require("host.play")
local Reloader = require("host.reload")
local RestartHold = require("host.play.restart_hold")
local core = require("luamino.core")
local fault = require("host.base.fault")
local keymap = require("host.settings.keymap")
local words = require("terminal.words")

---@class luamino.TerminalPlay
---@field game luamino.LiveGame
---@field now integer the time of this frame, in nanoseconds
---@field restart_hold luamino.RestartHold
---@field keymap luamino.Keymap
---@field problems string[] to report once the terminal is given back
---@field broken string? why the scripts, as last saved, cannot be played
---@field drawing_fault string? why what the mode draws is left out
---@field private fault luamino.Fault? that has stopped the game
---@field private controls luamino.Controls
---@field private polled_at integer
---@field private ended_at integer
---@field private called { text: string, ends: integer }[]
local Play = {}
Play.__index = Play

local CALLOUT_NANOSECONDS, MOST_CALLOUTS = 2000000000, 5
local RELOADED = { replayed = "Reloaded", carried = "Reloaded; board kept" }

--- For so many nanoseconds after a game's end, a key that played it does nothing else. Most
--- terminals send a key that is held as a run of taps, so each tap starts the time again.
local GUARD = 800000000

--- Raises a fault if the game cannot be set up.
---@param setup luamino.Setup
---@param flags table<string, any> those of `luamino play`
---@param settings luamino.Settings
---@param now integer
---@return luamino.TerminalPlay
function Play.new(setup, flags, settings, now)
  local self = setmetatable({ now = now, polled_at = now, problems = {}, called = {} }, Play)
  self.game = LiveGame.new(setup, flags, {
    settings = settings,
    now = function()
      return self.now
    end,
    notify = function(...)
      self:hear(...)
    end,
  })
  self.restart_hold = RestartHold.new(self.game)
  self.game:start(setup.seed)
  return self
end

---@package
---@param what string
---@param value any
function Play:hear(what, value)
  local game = self.game
  if what == "resume" then
    self.keymap, self.broken = keymap.new(game.session.info.actions, game.settings), nil
    self.controls = Controls.new({ keys = self.keymap }, function(action, down)
      if game.state == "running" then game:input(action, down) end
    end)
  elseif what == "stop" then
    self.called, self.drawing_fault = {}, nil
    self.restart_hold:release()
  elseif what == "game_event" then
    self:call_out(words.event(value))
  elseif what == "finish" then
    self.ended_at = self.now
  elseif what == "fault" then
    self.fault = value
  elseif what == "drawing_fault" then
    self.drawing_fault = value.message
  elseif what == "problem" or what == "not_saved" then
    table.insert(self.problems, value)
  end
end

---@private
---@param lines string[]
function Play:call_out(lines)
  for _, text in ipairs(lines) do
    table.insert(self.called, { text = text, ends = self.now + CALLOUT_NANOSECONDS })
    if #self.called > MOST_CALLOUTS then table.remove(self.called, 1) end
  end
end

--- What has lately happened, a line for each thing.
---@return string[]
function Play:callouts()
  local lines = {}
  for _, callout in ipairs(self.called) do
    if callout.ends > self.now then lines[#lines + 1] = callout.text end
  end
  return lines
end

--- Takes up any script that has been saved, and runs the game up to now. Raises a script's fault.
function Play:update()
  local reload = assert(self.game.reload)
  if self.now - self.polled_at >= Reloader.LOOK_EVERY then
    self.polled_at = self.now
    reload:poll()
  end
  while reload.is_under_way do
    local outcome = reload:step() or {}
    self.broken = outcome.problem and outcome.problem.message
    if not (reload.is_under_way or self.broken) then
      self:call_out({ RELOADED[outcome.how] or "Restarted" })
    end
  end
  self.game:update()
  if self.restart_hold:update() then self:restart("again") end
  if self.fault then error(self.fault) end
end

--- How long the picture can stay as it is unless a key comes; nil if nothing moves. A mode's own
--- drawing and a bot may move in any frame.
---@return number? seconds
function Play:still_for()
  local game = self.game
  if game.resumes_at or self.restart_hold:progress() then return 0 end
  if game.state ~= "running" then return nil end
  if game.view.drawing[1] or game.bots then return 0 end
  local due = math.min(game.session.due, game.keys.due)
  return (due - game.time) / core.FRAME / game.session.info.rate
end

---@private
---@param way "again"|"next"
function Play:restart(way)
  self.game:pause()
  local ok, problem = fault.catch(self.game.restart, self.game, way)
  if not ok then self.broken = problem.message end
end

--- Takes a key. Returns true if the player asks to quit.
---@param event luamino.TerminalEvent
---@return boolean?
function Play:key(event)
  local game, key = self.game, event.key or ""
  local action, state = self.keymap.action[key], game.state
  local is_move = action and Controls.is_move(action)
  local plays = game:is_in_play() or state == "over" and self.now < self.ended_at + GUARD
  if event.type == "repeat" then return end
  if action == "restart" and event.type == "release" then self.restart_hold:release() end
  if event.type == "release" or is_move and plays and event.type == "press" then
    self.controls:event({ type = "key", key = key, down = event.type == "press", at = self.now })
  elseif action and is_move and plays then
    if state == "running" then game:input(action) end
    if state == "over" then self.ended_at = self.now end
  elseif action == "restart" then
    if not self.restart_hold:press(event.type == "tap") then self:restart("again") end
  elseif key == "enter" and state == "over" and game.sequel.next then
    self:restart("next")
  elseif action == "pause" or key == "enter" and state == "paused" then
    game[game:is_in_play() and "pause" or "count_down"](game)
  else
    return key == "q"
  end
end

--- Saves a game that is cut short: to be resumed in the window or, with none, as given up.
function Play:close()
  local drawing_fault = self.drawing_fault
  self.game:pause()
  self.game:stop(package.preload["luamino.window"] ~= nil)
  self.problems[#self.problems + 1] = drawing_fault
end

return Play
