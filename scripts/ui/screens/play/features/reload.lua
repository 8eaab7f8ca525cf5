--- Shows a hot reload of the game (see `host.play.reload`), and keeps the keys that come meanwhile.
local Controls = require("host.play.controls")
local status_line = require("ui.screens.play.status_line")
local strings = require("ui.text.strings")

---@class luamino.ReloadFeature
---@field play luamino.Play
---@field reload luamino.Reload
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
---@return luamino.ReloadFeature?
function Reload.new(play)
  local self = { play = play, reload = play.game.reload, is_focused = true, delayed = {} }
  return self.reload and setmetatable(self, Reload)
end

function Reload:resume()
  self.is_waiting = false
end

--- Looks at the files. The app's feature of this name calls it while the game is on top.
function Reload:poll()
  if not self.reload:poll() then return end
  self.began = self.play.app.seconds
  self:work()
end

---@private
---@param outcome luamino.Reloaded
---@param was_stepping boolean
function Reload:report(outcome, was_stepping)
  local play, debug = self.play, self.play.features.named.debug
  local page = play.features.named.page
  for _, event in ipairs(outcome.printed or {}) do
    debug:game_event(event)
    if page then page:game_event(event) end
  end
  if outcome.turn then debug:game_event(outcome.turn) end
  if not self.is_focused then play.game:pause() end
  debug.is_stepping = was_stepping and play.state == "paused"
  self.is_waiting = play.state == "paused" and not was_stepping
  local key = "tools.reload_" .. (outcome.how or "anew")
  local report = strings.get(key, { number = outcome.placement or 0 })
  play.app[outcome.placement and "warn" or "toast"](play.app, report)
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
---@param gives_up boolean?
function Reload:work(gives_up)
  local play, delayed = self.play, self.delayed
  local was_stepping = play.features.named.debug.is_stepping
  local outcome = self.reload:step(gives_up)
  play.app:animate()
  if self.reload.is_under_way then return end
  self.began, self.delayed = nil, {}
  if not outcome then return end
  if outcome.stopped then return play.app:toast(strings.get("common.stopped")) end
  if not outcome.problem then
    self:report(outcome, was_stepping)
    return self:deliver(delayed)
  end
  if play.state == "over" then return play.app:warn(outcome.problem.message) end
  play.game:fail(outcome.problem)
end

function Reload:update()
  if self.began then self:work() end
end

--- The old game has to stand still while it is played again. If that is slow, Esc gives it up.
---@param event luamino.InputEvent
---@return boolean
function Reload:event(event)
  local play = self.play
  if event.type == "focus" then self.is_focused = event.focused end
  local is_slow = self.began and play.app.seconds > self.began + PROGRESS_AFTER
  if is_slow and event.nav == "back" then self:work(true) end
  if self.began then
    if event.type == "key" or event.type == "pad_button" then table.insert(self.delayed, event) end
    return true
  end
  if not (self.is_waiting and play.state == "paused" and not play.dialog) then return false end
  local action = event.down and not event.ctrl and not event.alt and play.controls:action_of(event)
  if not (action and Controls.is_move(action) or event.nav == "accept") then return false end
  play.game:resume()
  return true
end

---@param _ luamino.Layout
---@param w number
---@param h number
function Reload:draw(_, w, h)
  local play = self.play
  if self.began and play.app.seconds > self.began + PROGRESS_AFTER then
    status_line(strings.get("tools.replaying"), w, h, self.reload.reloader.progress)
  elseif self.is_waiting and play.state == "paused" and not play.dialog then
    status_line(strings.get("tools.go_on"), w, h)
  end
end

--- First, so that no other feature acts on a key that has to wait.
return { new = Reload.new, order = 1 }
