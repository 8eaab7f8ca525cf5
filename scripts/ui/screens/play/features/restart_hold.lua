--- With the setting `restart_hold`, a game in play restarts only once the key is held so long.
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")
local values = require("host.settings.values")

---@class luamino.RestartHold
---@field private play luamino.Play
---@field private held? { source: string, since: number } the key or button, and when it went down
local RestartHold = {}
RestartHold.__index = RestartHold

---@param play luamino.Play
---@return luamino.RestartHold
local function new(play)
  return setmetatable({ play = play }, RestartHold)
end

---@private
---@return number
function RestartHold:seconds()
  local duration = self.play.app.settings:get("restart_hold")
  return duration.amount / values.per_second[duration.unit]
end

---@param event luamino.InputEvent
---@return boolean
function RestartHold:event(event)
  local play = self.play
  local action, source = play.controls:action_of(event)
  if self.held and self.held.source == source and not event.down then self.held = nil end
  if action ~= "restart" or not event.down or play.controls:is_shortcut(event) then return false end
  if self:seconds() == 0 or not play.game:is_in_play() then return false end
  if not event.repeated then
    self.held = self.held or { source = source, since = play.app.seconds }
  end
  return true
end

--- A hold goes on through the end of the game, but not through a pause.
function RestartHold:update()
  local play = self.play
  if not (play.game:is_in_play() or play.state == "over") then self.held = nil end
  if not self.held or play.app.seconds < self.held.since + self:seconds() then return end
  self.held = nil
  play:restart()
end

function RestartHold:stop()
  self.held = nil
end

RestartHold.pause = RestartHold.stop

---@param layout luamino.Layout
function RestartHold:draw(layout)
  if not self.held then return end
  local well, unit = layout.well, layout.unit
  local width = math.max(well.w - unit, 7 * unit)
  local x, y, bar = well.x + (well.w - width) / 2, well.y + 3 * unit, width - unit
  local part = math.min(1, (self.play.app.seconds - self.held.since) / self:seconds())
  paint.panel(x, y, width, 2.1 * unit)
  local style = { font = "bold", size = 0.6 * unit, align = "center", width = bar }
  paint.text(strings.get("controls.hold_to_restart"), x + width / 2, y + 0.75 * unit, style)
  draw.rect(x + unit / 2, y + 1.4 * unit, bar, unit / 4, theme.color.line, unit / 8)
  draw.rect(x + unit / 2, y + 1.4 * unit, bar * part, unit / 4, theme.color.danger, unit / 8)
end

--- After the features that keep the restart key from acting at all, as in a game of two people.
return { new = new, order = 70 }
