--- The debug overlay: F3 shows it, F4 steps a frame, and F5 lets the game run again.
local Inspector = require("host.game.inspector")
local core = require("luamino.core")
local key_hints = require("ui.widgets.key_hints")
local page = require("ui.widgets.page")
local debug_panel = require("ui.screens.play.debug_panel")
local rows = require("ui.widgets.rows")
local shortcuts = require("ui.screens.play.shortcuts")
local strings = require("ui.text.strings")
local widgets = require("ui.widgets")

---@class luamino.DebugFeature
---@field play luamino.Play
---@field inspector luamino.Inspector
---@field is_shown boolean
---@field is_stepping boolean the game is paused, and its keys still act on it
---@field held table<string, true> the actions that were pressed while stepping
local Debug = {}
Debug.__index = Debug

local INTERFACE_ACTIONS = { pause = true, restart = true }

---@param play luamino.Play
---@return luamino.DebugFeature
function Debug.new(play)
  return setmetatable({ play = play, is_shown = false }, Debug)
end

function Debug:start()
  self.inspector, self.is_stepping, self.held = Inspector.new(), false, {}
end

---@param event luamino.Event
function Debug:game_event(event)
  self.inspector:event(event)
end

function Debug:fault()
  self.inspector:salvage(self.play.session)
  self.is_stepping, self.held = false, {}
end

--- Sends an input at the game's present time, and shows what it did.
---@private
---@param action string
---@param down boolean
function Debug:send(action, down)
  local play = self.play
  self.held[action] = down or nil
  play.game:input(action, down)
  play.game:advance(play.time)
end

---@private
function Debug:stop_stepping()
  for action in pairs(self.held) do
    if self.play.state == "paused" then self:send(action, false) end
  end
  self.is_stepping, self.held = false, {}
end

--- Runs to the start of a later frame. In a running game, the first press only stops it.
---@private
---@param frames integer
function Debug:step(frames)
  local play = self.play
  local was_paused = play.state == "paused"
  play.game:pause()
  if play.state ~= "paused" then return end
  self.is_shown, self.is_stepping, play.dialog = true, true, nil
  if play.game.reload then play.features.named.reload.is_waiting = false end
  play.game:mark("stepped")
  if not was_paused then return end
  play.game:advance((math.max(play.time, 0) // core.FRAME + frames) * core.FRAME)
end

---@private
---@param event luamino.InputEvent
---@return boolean used
function Debug:command(event)
  local name = shortcuts.pressed(self.play, event)
  if name == "debug" then
    if not event.repeated then self.is_shown = not self.is_shown end
  elseif self.is_shown and (name == "step" or name == "step_ten") then
    self:step(name == "step_ten" and 10 or 1)
  elseif self.is_stepping and name == "run" then
    self:stop_stepping()
    self.play.game:resume()
  else
    return false
  end
  return true
end

---@param event luamino.InputEvent
---@return boolean
function Debug:event(event)
  local play = self.play
  local action = play.controls:action_of(event)
  if self:command(event) then return true end
  if not action or not self.is_stepping or play.state ~= "paused" then return false end
  if INTERFACE_ACTIONS[action] then
    if event.down then self:stop_stepping() end
    return false
  end
  if event.down and play.controls:is_shortcut(event) then return false end
  if event.down ~= (self.held[action] or false) then self:send(action, event.down) end
  return true
end

function Debug:resume()
  self.is_stepping = false
end

---@param list luamino.Row[]
function Debug:pause_rows(list)
  local row = { label = strings.get("tools.debug"), order = 45 }
  row.shortcut = shortcuts.label(self.play, "debug")
  table.insert(list, widgets.toggle(rows.bind(row, self, "is_shown")))
end

---@param box luamino.Box
function Debug:arrange(box)
  local play = self.play
  local width = self.is_shown and debug_panel.width(play.app.width) + 12 or 0
  box.w, play.side_panel = box.w - width, play.state ~= "over" and width or 0
end

---@param _ luamino.Layout
---@param w number
---@param h number
function Debug:draw(_, w, h)
  local play = self.play
  if self.is_stepping and play.state == "paused" then
    key_hints.draw({
      shortcuts.hint(play, "step", strings.get("tools.step")),
      shortcuts.hint(play, "step_ten", strings.get("tools.step_ten")),
      shortcuts.hint(play, "run", strings.get("tools.run")),
    }, w, h)
  end
  if not self.is_shown then return end
  local width = debug_panel.width(play.app.width)
  local box = { x = play.app.width - width - 12, y = 12, w = width, h = h - 12 - page.FOOTER }
  local step_key = shortcuts.label(play, "step", play.app.device)
  debug_panel.draw(box, play.time, self.inspector, Inspector.inspect(play.session), step_key)
end

return { new = Debug.new, order = 2 }
