--- The screen of a live game (`host.play`): its controls, its playfield and its dialogs. The files
--- in features/ add to it.
local Controls = require("host.play.controls")
local Extensions = require("ui.extensions")
local LiveGame = require("host.play")
local Playfield = require("ui.playfield")
local dialogs = require("ui.screens.play.dialogs")
local overlays = require("ui.screens.play.overlays")
local results_dialog = require("ui.screens.play.results")
local window = require("luamino.window")

--- The game's state can be read here, as `play.view`. It is changed only through `play.game`.
---@class luamino.Play: luamino.Screen, luamino.LiveGameState
---@field app luamino.App
---@field game luamino.LiveGame
---@field features luamino.Extensions
---@field dialog? luamino.Dialog
---@field side_panel? number the width on the right that features and dialogs leave uncovered
---@field playfield luamino.Playfield
---@field controls luamino.Controls
---@field is_for_later? boolean whether closing the screen leaves the game to be continued
---@field package ended_at? number
local Play = {}

function Play:__index(key)
  return Play[key] or self.game[key]
end

local RESULTS_DELAY = 0.9
local LEAST_SIDE = 320
local HELD_AT_START = { "left", "right", "soft", "cw", "ccw", "flip", "hold" }
local HELD_AT_RESUME = { "left", "right", "soft" }

--- What the screen does about each change of the game, before the features hear of it.
---@type table<string, fun(play: luamino.Play, ...: any)>
local on = {}

function on.jump(play)
  play.playfield:jump()
  play.dialog, play.ended_at = nil, nil
  play:bind_keys()
  window.set_pointer_shown(true)
end

function on.resume(play)
  play.dialog = nil
  play:bind_keys()
  local held = play.time <= 0 and HELD_AT_START or HELD_AT_RESUME
  play.controls:press_held(held, play.app.held, play.app.now)
  play.app:animate()
  window.set_pointer_shown(false)
end

function on.count_down(play)
  play.dialog = nil
  play.app:animate()
  window.set_pointer_shown(false)
end

function on.pause()
  window.set_pointer_shown(true)
end

function on.game_event(play, event)
  play.playfield:event(event)
end

function on.finish(play)
  play.dialog, play.ended_at = nil, play.app.seconds
  window.set_pointer_shown(true)
end

function on.fault(play, problem)
  if (play.dialog or {}).message == problem.message then return end
  play.dialog = dialogs.fault(play, problem.message)
  play.app:animate()
  window.set_pointer_shown(true)
end

function on.drawing_fault(play, problem)
  play.app:warn(problem.message)
end

function on.problem(play, message)
  play.app:warn(message)
end

--- Raises a fault if the game cannot be set up.
---@param app luamino.App
---@param setup luamino.Setup
---@param flags table<string, any>?
---@return luamino.Play
function Play.new(app, setup, flags)
  local self = setmetatable({ app = app }, Play)
  self.game = LiveGame.new(setup, flags or {}, {
    settings = app.settings,
    now = function()
      return app.now
    end,
    notify = function(what, ...)
      if on[what] then on[what](self, ...) end
      self.features:call(what, ...)
    end,
  })
  self.playfield = Playfield.new(app, self.game)
  self.features = Extensions.load("ui.screens.play.features", self)
  self.game:start(setup.seed)
  return self
end

---@param way? "again"|"next"
function Play:restart(way)
  self.app:try(self.app.attempt, self.app, self.game.restart, self.game, way)
end

--- With two people, these controls serve neither; see seats.lua.
---@package
function Play:bind_keys()
  local maps = Controls.keymaps(self.session.info.actions, self.app.settings)
  self.controls = Controls.new(maps, function(action, down, at)
    if self.state == "running" and not self.flags.second then self.game:input(action, down, at) end
  end)
end

--- The action that an event's key or button has for any person who is playing.
---@param event luamino.InputEvent
---@return string?
function Play:action_of(event)
  local seats = (self.features.named.versus or {}).seats
  return self.controls:action_of(event) or seats and seats:action_of(event) or nil
end

--- Pauses the game, and shows the pause menu.
---@param at integer? the moment; by default, now
function Play:pause(at)
  self.game:pause(at)
  if self.state ~= "paused" then return end
  self.dialog = self.dialog or dialogs.pause(self)
  window.set_pointer_shown(true)
end

function Play:leave()
  if not self.flags.replay then self:pause() end
end

function Play:close()
  self.game:stop(self.app.done or self.is_for_later)
  self.playfield:close()
end

---@private
---@param event luamino.InputEvent
---@return boolean used
function Play:command(event)
  local action = event.down and not event.repeated and self.controls:action_of(event)
  if not action or self.controls:is_shortcut(event) then return false end
  if action == "restart" then
    self:restart()
  elseif action == "pause" and self.state == "paused" and self.dialog then
    self.game:count_down()
  elseif action == "pause" and (self.state == "running" or self.state == "paused") then
    self:pause(event.at)
  else
    return false
  end
  return true
end

---@param event luamino.InputEvent
---@return boolean
function Play:event(event)
  local is_cut_off = event.type == "focus" and not event.focused
    or event.type == "pad_link" and not event.connected
  if is_cut_off and self.game:is_in_play() then self:pause(event.at) end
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
  if self.game:is_in_play() then self.app:animate() end
  self.game:update()
  self.features:call("update")
  if self.state == "over" and not self.dialog and self.ended_at then
    self.app:animate()
    if self.app.seconds >= self.ended_at + RESULTS_DELAY then
      self.dialog, self.ended_at = results_dialog(self), nil
    end
  end
end

---@param w number
---@param h number
function Play:draw(w, h)
  -- A window that is minimised may have no size, which would make the boards' sizes negative.
  w, h = math.max(w, LEAST_SIDE), math.max(h, LEAST_SIDE)
  local box = { x = 12, y = 8, w = w - 24, h = h - 56 }
  self.features:call("arrange", box)
  local layout = self.playfield:draw(box, w, h, self.dialog ~= nil)
  overlays.draw(self, w, h)
  w = w - (self.side_panel or 0)
  self.features:call("draw", layout, w, h)
  if self.dialog then self.dialog:draw(w, h) end
  self.features:call("draw_over", w, h)
end

return Play
