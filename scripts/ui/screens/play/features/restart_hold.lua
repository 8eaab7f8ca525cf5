--- Gives the restart key to `host.play.restart_hold`, and shows how far the hold has got.
local RestartHold = require("host.play.restart_hold")
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

---@class luamino.RestartHoldFeature
---@field private play luamino.Play
---@field private hold luamino.RestartHold
local Feature = {}
Feature.__index = Feature

---@param play luamino.Play
---@return luamino.RestartHoldFeature
local function new(play)
  return setmetatable({ play = play, hold = RestartHold.new(play.game) }, Feature)
end

---@param event luamino.InputEvent
---@return boolean
function Feature:event(event)
  local controls = self.play.controls
  if event.focused == false then self.hold:release() end
  if controls:action_of(event) ~= "restart" then return false end
  if not event.down then self.hold:release() end
  return event.down and not (event.repeated or controls:is_shortcut(event)) and self.hold:press()
    or false
end

function Feature:update()
  if self.hold:update() then self.play:restart() end
end

function Feature:stop()
  self.hold:release()
end

---@param layout luamino.Layout
function Feature:draw(layout)
  local part = self.hold:progress()
  if not part then return end
  local well, unit = layout.well, layout.unit
  local width = math.max(well.w - unit, 7 * unit)
  local x, y, bar = well.x + (well.w - width) / 2, well.y + 3 * unit, width - unit
  paint.panel(x, y, width, 2.1 * unit)
  local style = { font = "bold", size = 0.6 * unit, align = "center", width = bar }
  paint.text(strings.get("controls.hold_to_restart"), x + width / 2, y + 0.75 * unit, style)
  draw.rect(x + unit / 2, y + 1.4 * unit, bar, unit / 4, theme.track, unit / 8)
  draw.rect(x + unit / 2, y + 1.4 * unit, bar * part, unit / 4, theme.color.danger, unit / 8)
end

--- After the features that keep the restart key from acting at all, as in a game of two people.
return { new = new, order = 70 }
