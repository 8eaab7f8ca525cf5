--- One game: its clock, its controls and its dialogs. The files in features/ add to it.
local Controls = require("host.play.controls")
local Extensions = require("ui.extensions")
local Playfield = require("ui.playfield")
local Views = require("ui.screens.play.views")
local busy = require("host.base.busy")
local copy = require("host.base.copy")
local core = require("luamino.core")
local dialogs = require("ui.screens.play.dialogs")
local fault = require("host.base.fault")
local new_game = require("host.play.new_game")
local overlays = require("ui.screens.play.overlays")
local results_dialog = require("ui.screens.play.results")
local window = require("luamino.window")

--- What moves a game on. A session is its own driver; a bot or a replay puts itself between.
---@class luamino.Driver
---@field input fun(self: luamino.Driver, time: integer, action: string, down: boolean)
---@field advance fun(self: luamino.Driver, time: integer)

---@class luamino.Play: luamino.Screen
---@field app luamino.App
---@field request luamino.Setup as it was asked for
---@field setup luamino.Setup of this game, as the features prepared it
---@field flags table<string, any> those of `luamino play`, or the opener's own
---@field features luamino.Extensions
---@field session luamino.Session
---@field driver luamino.Driver|luamino.Session
---@field view luamino.View
---@field state "running"|"paused"|"over"|"failed"
---@field time integer the game's time; below 0 in the countdown
---@field unranked? string why this game sets no record; a feature sets it
---@field shows_keys? boolean whether the keys show at the start; by default, unless it is driven
---@field shows_banners? boolean false leaves the countdown and the ending to a feature
---@field dialog? luamino.Dialog
---@field side_panel? number the width on the right that features and dialogs leave uncovered
---@field playfield luamino.Playfield
---@field controls luamino.Controls
---@field keymap luamino.Keymap
---@field private views luamino.Views
---@field private clock luamino.Clock
---@field private clock_read_at integer
---@field private delays integer `busy.delays` when the clock was last read
---@field private is_stopped? boolean the player has stopped slow scripts; the view may lag
---@field private ended_at? number
local Play = {}
Play.__index = Play

local RESULTS_DELAY = 0.9
local HELD_AT_START = { "left", "right", "soft", "cw", "ccw", "flip", "hold" }
local HELD_AT_RESUME = { "left", "right", "soft" }

--- Raises a fault if the game cannot be set up.
---@param app luamino.App
---@param setup luamino.Setup
---@param flags table<string, any>?
---@return luamino.Play
function Play.new(app, setup, flags)
  local self = setmetatable({ app = app, request = setup, flags = flags or {} }, Play)
  self.features = Extensions.load("ui.screens.play.features", self)
  self:start(setup.seed)
  return self
end

--- Begins a game. If that raises a fault, the game before it stays.
---@param seed integer?
function Play:start(seed)
  local setup = copy(self.request)
  setup.seed = seed or new_game.seed()
  self.features:call("prepare", setup)
  local session = self.app:attempt(function()
    return self.features:offer("session", setup) or new_game.open(setup, self.app.settings)
  end)
  if self.session then self.features:call("stop") end
  self.setup, self.unranked, self.state, self.controls = setup, nil, "paused", nil
  self:set_session(session)
  if self.time == 0 then self.time = new_game.countdown(session.info.rate) end
  self.features:call("start")
  -- The collector does not see how large the last game's rules state is.
  collectgarbage()
  if self.state ~= "paused" or self.dialog then return end
  self:run(self.time <= 0 and HELD_AT_START or HELD_AT_RESUME)
end

--- Begins again, with a new seed unless one was given on the command line.
function Play:restart()
  self.app:try(self.start, self, self.flags.seed)
end

--- Shows another session, or the same one after its time has jumped. A game that was running goes
--- on, and any other is left paused with no dialog. Nothing counts as held any more.
---@param session luamino.Session
---@param driver luamino.Driver?
function Play:set_session(session, driver)
  self.session, self.driver = session, driver or session
  self.time, self.view = math.max(0, session.time), session:view()
  self.views, self.playfield = Views.new(session), Playfield.new(self.app, session.info)
  self.dialog, self.ended_at = nil, nil
  self:bind_keys()
  if self.state == "running" then return self:start_clock() end
  self.state = "paused"
end

---@private
function Play:bind_keys()
  local maps = Controls.keymaps(self.session.info.actions, self.app.settings)
  self.keymap = maps.keys
  self.controls = Controls.new(maps, function(action, down, at)
    if self.state == "running" then self:guard(self.input, self, self:time_of(at), action, down) end
  end)
end

---@private
function Play:start_clock()
  self.clock = core.clock(self.session.info.rate, self.app.now, self.time)
  self.clock_read_at, self.delays = self.app.now, busy.delays
end

--- The game's time at a moment of this frame. The game stands still while scripts hold a frame up,
--- so what was pressed meanwhile comes at the time that it had reached.
---@param at integer
---@return integer
function Play:time_of(at)
  if self.delays ~= busy.delays then self:start_clock() end
  if self.clock_read_at ~= self.app.now then self.clock:read(self.app.now) end
  self.clock_read_at = self.app.now
  return math.max(self.time, self.clock:time_of(at))
end

--- Calls a function. A fault stops the game and is shown over it.
---@param action function
---@return boolean ok
function Play:guard(action, ...)
  local ok, problem = fault.catch(action, ...)
  if not ok then self:fail(problem) end
  return ok
end

--- Stops the game and shows why.
---@param problem luamino.Fault
function Play:fail(problem)
  if self.state == "failed" and self.dialog and self.dialog.message == problem.message then
    return
  end
  self:stop_running("failed")
  self.dialog = dialogs.fault(self, problem.message)
  self.features:call("fault", problem)
  self.app:animate()
end

--- Sends an input, unless a feature takes it.
---@param time integer
---@param action string
---@param down boolean
function Play:input(time, action, down)
  self.time = time
  if not self.features:offer("input", time, action, down) then
    self.driver:input(time, action, down)
  end
end

--- Runs the game up to a time, and shows what happened. It also works while paused.
---@param time integer
function Play:advance(time)
  self.time, self.is_stopped = new_game.advance(self.driver, self.session, self.time, time)
  if self.is_stopped then return end
  local view, events = self.views:take()
  self.view, self.is_stopped = view or self.view, not view
  for _, event in ipairs(events) do
    self.playfield:event(event)
    self.features:call("game_event", event)
  end
  if self.view.status ~= "playing" and self.state ~= "over" then
    self:stop_running("over")
    self.dialog, self.ended_at = nil, self.app.seconds
    self.features:call("finish")
  end
end

---@private
---@param state "paused"|"over"|"failed"
function Play:stop_running(state)
  if self.state == "running" then window.set_pointer_shown(true) end
  self.state = state
end

---@private
---@param held string[] actions that take effect if their keys are already down
function Play:run(held)
  self.state, self.dialog = "running", nil
  self:bind_keys()
  self:start_clock()
  self.controls:press_held(held, self.app.held, self.app.now)
  self.app:animate()
  window.set_pointer_shown(false)
end

--- Stops the clock and lets go of every action.
---@param quietly boolean? without the pause menu
---@param at integer? the moment; by default, now
function Play:pause(quietly, at)
  if self.state == "running" then
    at = at or self.app.now
    self.controls:release_all(at)
    if self.state == "running" and not self.is_stopped then
      self:guard(self.advance, self, self:time_of(at))
    end
    if self.state ~= "running" then return end
    self:stop_running("paused")
    self.features:call("pause")
  end
  if self.state == "paused" and not quietly then
    self.dialog = self.dialog or dialogs.pause(self)
  end
end

function Play:resume()
  if self.state ~= "paused" then return end
  self:run(HELD_AT_RESUME)
  self.features:call("resume")
end

function Play:leave()
  self:pause()
end

function Play:close()
  self.features:call("stop")
end

---@private
---@param event luamino.InputEvent
---@return boolean used
function Play:command(event)
  local action = event.down and not event.repeated and self.controls:action_of(event)
  if not action or self.controls:is_shortcut(event) then return false end
  if action == "restart" then
    self:restart()
  elseif action == "pause" and self.state == "running" then
    self:pause(false, event.at)
  elseif action == "pause" and self.state == "paused" then
    self[self.dialog and "resume" or "pause"](self)
  else
    return false
  end
  return true
end

---@param event luamino.InputEvent
---@return boolean
function Play:event(event)
  if
    event.type == "focus" and not event.focused
    or event.type == "pad_link" and not event.connected
  then
    if self.state == "running" then self:pause(false, event.at) end
  end
  -- A release always reaches the controls, so that no feature can leave an action held.
  local is_release = event.down == false
  if is_release then self.controls:event(event) end
  if self.features:offer("event", event) or self:command(event) then return true end
  if self.dialog then return self.dialog:event(event) or true end
  if self.state == "running" and not is_release then self.controls:event(event) end
  if self.state == "over" and (event.key == "enter" or event.key == "escape") and event.nav then
    self.ended_at = -math.huge
  end
  return true
end

function Play:update()
  if self.state == "running" then
    self:guard(self.advance, self, self:time_of(self.app.now))
    self.app:animate()
  end
  self.features:call("update")
  if self.state == "over" and not self.dialog and self.ended_at then
    self.app:animate()
    if self.app.seconds >= self.ended_at + RESULTS_DELAY then
      self.dialog, self.ended_at = results_dialog(self), nil
    end
  end
end

---@private
---@param box luamino.Box
function Play:draw_game(box)
  if not self.features:offer("draw_game", box) then self.playfield:draw(self.view, box) end
end

---@param w number
---@param h number
function Play:draw(w, h)
  local box = { x = 12, y = 8, w = w - 24, h = h - 56 }
  self.features:call("arrange", box)
  if not self:guard(self.draw_game, self, box) then self.view.drawing = {} end
  local layout = self.playfield.layout or Playfield.lay_out(self.view, box)
  overlays.draw(self, layout, w, h)
  w = w - (self.side_panel or 0)
  self.features:call("draw", layout, w, h)
  if self.dialog then self.dialog:draw(w, h) end
end

return Play
