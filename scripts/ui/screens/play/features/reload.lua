--- Hot reload of the game on the screen. `host.reload` does the work; this stops the game for it,
--- swaps the session, and says what happened.
local Reloader = require("host.reload")
local status_line = require("ui.screens.play.status_line")
local strings = require("ui.text.strings")

---@class luamino.ReloadFeature
---@field play luamino.Play
---@field reloader luamino.Reloader
---@field outcome? luamino.Reloaded while its session is being put in
---@field was_running boolean whether only a fault or a reload has stopped the game
---@field is_focused boolean
---@field is_waiting boolean it is paused with no dialog, so that the author sees the board
---@field began? number when the reload under way began, in seconds
---@field delayed luamino.InputEvent[] the keys and buttons that came meanwhile
local Reload = {}
Reload.__index = Reload

local PROGRESS_AFTER = 0.2

--- In nanoseconds. A press that has waited longer would come as a surprise.
local LONGEST_DELAY = 1e9

---@param play luamino.Play
---@return luamino.ReloadFeature
function Reload.new(play)
  return setmetatable({ play = play, is_focused = true, delayed = {} }, Reload)
end

--- A reloaded game goes in as a new one, so that every other feature starts afresh with it.
---@param setup luamino.Setup
---@return luamino.Session?
function Reload:session(setup)
  local session = self.outcome and self.outcome.session
  if not session then return nil end
  for _, holder in ipairs({ setup, session.setup }) do
    for key in pairs(holder) do
      setup[key] = session.setup[key]
    end
  end
  return session
end

function Reload:start()
  local play = self.play
  self.is_waiting, self.began = false, nil
  if self.outcome and self.outcome.session then
    play.unranked, play.time = "reloaded", play.session.time >= 0 and play.session.time or play.time
  else
    self.reloader, self.was_running = Reloader.new(play.session, play.flags.bots), true
  end
end

---@param event luamino.Event
function Reload:game_event(event)
  self.reloader:observe(event)
end

function Reload:fault()
  self.reloader:note_fault()
end

function Reload:resume()
  self.is_waiting = false
end

--- Looks at the files. The app's feature of this name calls it while the game is on top.
function Reload:poll()
  local play = self.play
  if self.began then return end
  if self.reloader.session ~= play.session then
    self.reloader = Reloader.new(play.session, play.flags.bots)
  end
  if not self.reloader:poll() then return end
  if play.state ~= "failed" then self.was_running = play.state == "running" end
  self.began = play.app.seconds
  play:pause(true)
  self:work()
end

---@param outcome luamino.Reloaded
---@return string
local function report(outcome)
  return strings.get(
    "tools.reload_" .. (outcome.how or "anew"),
    { number = outcome.placement or 0 }
  )
end

---@private
---@param outcome luamino.Reloaded
function Reload:swap(outcome)
  local play, debug = self.play, self.play.features.named.debug
  local goes_on = self.was_running and self.is_focused
  local was_stepping = debug.is_stepping
  play.unranked, self.outcome = play.unranked or "reloaded", outcome
  if outcome.session then play.request.options = outcome.session.setup.options end
  local started = play:guard(play.start, play, play.setup.seed)
  self.outcome = nil
  if not started then return end
  for _, event in ipairs(outcome.printed or {}) do
    debug:game_event(event)
  end
  if outcome.turn then debug:game_event(outcome.turn) end
  if not goes_on then play:pause(true) end
  debug.is_stepping = was_stepping and play.state == "paused"
  self.is_waiting = play.state == "paused" and not was_stepping
  play.app[outcome.placement and "warn" or "toast"](play.app, report(outcome))
end

---@private
---@param events luamino.InputEvent[]
function Reload:deliver(events)
  local play = self.play
  for _, event in ipairs(events) do
    local is_wanted = not event.down or play.app.now - event.at < LONGEST_DELAY
    if is_wanted and play.app:top() == play then play:event(event) end
  end
end

---@private
---@param outcome luamino.Reloaded? by default, what another step comes to
function Reload:work(outcome)
  local play = self.play
  outcome = outcome or self.reloader:step()
  play.app:animate()
  if not outcome then return end
  self.began = nil
  local delayed = self.delayed
  self.delayed = {}
  if outcome.stopped then return play.app:toast(strings.get("common.stopped")) end
  if not outcome.problem then
    self:swap(outcome)
    return self:deliver(delayed)
  end
  if play.state == "over" then return play.app:warn(outcome.problem.message) end
  play:fail(outcome.problem)
end

function Reload:update()
  if self.began then return self:work() end
  if self.play.state ~= "failed" then self.was_running = self.play.state == "running" end
end

--- The old game has to stand still while it is played again. If that is slow, Esc gives it up.
---@param event luamino.InputEvent
---@return boolean
function Reload:event(event)
  local play = self.play
  if event.type == "focus" then self.is_focused = event.focused end
  local is_slow = self.began and play.app.seconds > self.began + PROGRESS_AFTER
  if is_slow and event.nav == "back" then self:work(self.reloader:stop()) end
  if self.began then
    if event.type == "key" or event.type == "pad_button" then table.insert(self.delayed, event) end
    return true
  end
  if not (self.is_waiting and play.state == "paused" and not play.dialog) then return false end
  local action = event.down and not event.ctrl and not event.alt and play.controls:action_of(event)
  local is_move = action and action ~= "pause" and action ~= "restart"
  if not (is_move or event.nav == "accept") then return false end
  play:resume()
  return true
end

---@param _ luamino.Layout
---@param w number
---@param h number
function Reload:draw(_, w, h)
  local play = self.play
  if self.began and play.app.seconds > self.began + PROGRESS_AFTER then
    status_line(strings.get("tools.replaying"), w, h, self.reloader.progress)
  elseif self.is_waiting and play.state == "paused" and not play.dialog then
    status_line(strings.get("tools.go_on"), w, h)
  end
end

--- First, so that its session is the one that is used.
return { new = Reload.new, order = 1 }
