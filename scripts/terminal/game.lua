--- Play in a terminal, apart from the terminal: the session, its clock, pausing and restarting.
local Controls = require("terminal.controls")
local Bots = require("host.bots")
local Recorder = require("host.records.recorder")
local Reloader = require("host.reload")
local busy = require("host.base.busy")
local copy = require("host.base.copy")
local core = require("luamino.core")
local fault = require("host.base.fault")
local keymap = require("host.settings.keymap")
local new_game = require("host.play.new_game")
local seating = require("host.bots.seating")
local sequel = require("host.play.sequel")
local words = require("terminal.words")

---@class luamino.TerminalGame
---@field settings luamino.Settings
---@field session luamino.Session
---@field view luamino.View
---@field keymap luamino.Keymap
---@field state "running"|"paused"|"over"
---@field time integer below 0 in the countdown
---@field problems string[] to report once the terminal is given back
---@field broken string? why the scripts, as last saved, cannot be played
---@field sequel luamino.Sequel what the mode has said is to follow
---@field private reloader luamino.Reloader
---@field private polled_at integer
---@field private setup luamino.Setup
---@field private flags table<string, any>
---@field private recorder luamino.Recorder
---@field private bots luamino.Bots? the bots
---@field private driver luamino.Driver
---@field private controls luamino.TerminalControls
---@field private clock luamino.Clock
---@field private delays integer? `busy.delays` when the clock was last set
---@field private called { text: string, ends: number }[]
local Game = {}
Game.__index = Game

local CALLOUT_SECONDS, MOST_CALLOUTS = 2, 5
local RELOADED = { replayed = "Reloaded", carried = "Reloaded; board kept" }

--- Raises a fault if the game cannot be set up.
---@param setup luamino.Setup
---@param flags table<string, any> those of `luamino play`
---@param settings luamino.Settings
---@param now integer in nanoseconds, as is every `now` here
---@return luamino.TerminalGame
function Game.new(setup, flags, settings, now)
  local self =
    setmetatable({ setup = setup, flags = flags, settings = settings, problems = {} }, Game)
  self:start(self:open_session(setup.seed), now)
  return self
end

---@private
---@param seed integer?
---@param changes table<string, luamino.OptionValue>? to the options
---@return luamino.Session
function Game:open_session(seed, changes)
  local setup = copy(self.setup)
  setup.seed = seed or new_game.seed()
  setup.options = sequel.options(setup.options, changes)
  return new_game.open(setup, self.settings)
end

--- The bots that were asked for. In a match, the last also takes each board that nobody has.
---@private
---@param report fun(message: string)
---@return luamino.Bots?
function Game:seat_bots(report)
  local specs = Bots.line_up(self.flags.bots, self.session.info, 1)
  if not specs[1] then return nil end
  self.recorder:mark("bot")
  return Bots.new(specs, { live = true, report = report }):join(self.session)
end

--- Goes on with a session, from its countdown if it has yet to begin.
---@private
---@param session luamino.Session
---@param now integer
function Game:start(session, now)
  local function report(message)
    table.insert(self.problems, message)
  end
  if self.bots then self.bots:leave() end
  if self.session then self.session:close() end
  local options = { on_problem = report, seating = seating.of(self.flags.bots) }
  self.session, self.recorder = session, Recorder.new(session, options)
  self.bots = self:seat_bots(report)
  self.driver = self.bots or session --[[@as luamino.Driver]]
  self.keymap = keymap.new(session.info.actions, self.settings)
  self.controls = Controls.new(self.driver, session.info)
  self.time = session.time >= 0 and session.time or new_game.countdown(session.info.rate)
  self.reloader, self.polled_at = Reloader.new(session), now
  self.view, self.called, self.sequel = session:view(), {}, {}
  self:resume(now)
end

---@private
---@param now integer
function Game:resume(now)
  self.broken = nil
  self.state, self.clock = "running", core.clock(self.session.info.rate, now, self.time)
end

---@private
---@param now integer
---@param changes table<string, luamino.OptionValue>? to the options
function Game:restart(now, changes)
  local ok, session = fault.catch(self.open_session, self, self.flags.seed, changes)
  if not ok then
    self:pause(now)
    self.broken = session.message
    return
  end
  self.recorder:quit()
  self.setup.options = session.setup.options
  self:start(session, now)
end

--- Takes up the changes to a script that has been saved. A broken one pauses the game.
---@param now integer
function Game:reload(now)
  if now - self.polled_at < Reloader.LOOK_EVERY then return end
  self.polled_at = now
  if not self.reloader:poll() then return end
  local was_paused = self.state == "paused" and not self.broken
  self:pause(now)
  local outcome = assert(self.reloader:step(math.huge))
  self.broken = outcome.problem and outcome.problem.message
  if self.broken then return end
  self.recorder[outcome.session and "discard" or "quit"](self.recorder)
  if outcome.session then self.setup.options = outcome.session.setup.options end
  self:start(outcome.session or self:open_session(self.flags.seed), now)
  self.recorder:mark("reloaded")
  self.called = { { text = RELOADED[outcome.how] or "Restarted", ends = self:callout_end() } }
  if was_paused then self:pause(now) end
end

---@private
---@return number
function Game:callout_end()
  return self.time + CALLOUT_SECONDS * self.session.info.rate * core.FRAME
end

--- The game stands still while scripts hold a frame up.
---@private
---@param now integer
---@return integer
function Game:time_at(now)
  if self.delays ~= busy.delays then
    self.clock, self.delays = core.clock(self.session.info.rate, now, self.time), busy.delays
  end
  return self.clock:read(now)
end

--- Runs the game up to now.
---@param now integer
function Game:update(now)
  if self.state ~= "running" then return end
  local time = self:time_at(now)
  self.controls:catch_up(time)
  self.time = new_game.advance(self.driver, self.session, self.time, time)
  self.recorder:update()
  self.view = self.session:view()
  for _, event in ipairs(self.session:events()) do
    self.sequel = sequel.read(event) or self.sequel
    for _, text in ipairs(words.event(event)) do
      table.insert(self.called, { text = text, ends = self:callout_end() })
    end
  end
  if self.view.status ~= "playing" then self.state = "over" end
end

--- How long the picture can stay as it is unless a key comes; nil if nothing moves. A mode's own
--- drawing and a bot may move in any frame.
---@return number? seconds
function Game:still_for()
  if self.state ~= "running" then return nil end
  if self.view.drawing[1] or self.bots then return 0 end
  return (self.session.due - self.time) / core.FRAME / self.session.info.rate
end

--- What has lately happened, a line for each thing.
---@return string[]
function Game:callouts()
  local lines, called = {}, self.called
  for index = math.max(1, #called - MOST_CALLOUTS + 1), #called do
    if called[index].ends > self.time then lines[#lines + 1] = called[index].text end
  end
  self.called = table.move(called, #called - #lines + 1, #called, 1, {})
  return lines
end

--- Who plays a board.
---@param player integer
---@return string
function Game:name(player)
  local bot = self.bots and self.bots.strategies[player - self.bots.first + 1]
  return bot and bot.title or "You"
end

---@return boolean
function Game:is_best()
  return self.recorder.outcome and self.recorder.outcome.is_best or false
end

---@param now integer
function Game:pause(now)
  if self.state ~= "running" then return end
  self.controls:release_all(self:time_at(now))
  self:update(now)
  if self.state == "running" then self.state = "paused" end
end

--- Takes a key. Returns true if the player asks to quit.
---@param event luamino.TerminalEvent
---@param now integer
---@return boolean?
function Game:key(event, now)
  local key, running = event.key or "", self.state == "running"
  local action = self.keymap.action[key]
  if event.type == "repeat" then return end
  if event.type == "release" then
    if running then self.controls:release(self:time_at(now), key) end
  elseif action == "restart" then
    self:restart(now, self.sequel.again)
  elseif key == "enter" and self.state == "over" and self.sequel.next then
    self:restart(now, self.sequel.next)
  elseif action == "pause" or (key == "enter" and self.state == "paused") then
    self[self.state == "paused" and "resume" or "pause"](self, now)
  elseif key == "q" and not (running and action) then
    return true
  elseif running and action and action ~= "fullscreen" and action ~= "screenshot" then
    local time = self:time_at(now)
    if event.type == "tap" then return self.controls:tap(time, action) end
    self.controls:press(time, key, action)
  end
end

--- Saves a game that is cut short, to be resumed in the window or, in a build with none, as given
--- up. Writes the last game's replay if `--record` asks for it.
function Game:close()
  if self.bots then self.bots:leave() end
  if package.preload["luamino.window"] then
    self.recorder:suspend()
  else
    self.recorder:quit()
  end
  if not self.flags.record then return end
  self.recorder:export(self.flags.record, function(message)
    table.insert(self.problems, message)
  end)
end

return Game
