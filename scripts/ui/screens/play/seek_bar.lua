--- A bar along the foot of the window that shows a time in a game, and that the pointer drags.
local core = require("luamino.core")
local draw = require("luamino.draw")
local format = require("ui.text.format")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local theme = require("ui.look.theme")

---@class luamino.SeekBar
---@field private box luamino.Box?
---@field private is_grabbed boolean?
local SeekBar = { HEIGHT = 32 }
SeekBar.__index = SeekBar

local LABEL_WIDTH, MAX_WIDTH = 84, 900

---@return luamino.SeekBar
function SeekBar.new()
  return setmetatable({}, SeekBar)
end

---@param event luamino.InputEvent
---@return number? part from 0 to 1, if the pointer has chosen a place
function SeekBar:event(event)
  if event.type == "button" and event.button == "left" then
    self.is_grabbed = event.down and paint.inside(event, self.box)
  elseif event.type ~= "pointer" then
    return nil
  end
  if not self.is_grabbed then return nil end
  return math.max(0, math.min(1, (event.x - self.box.x) / self.box.w))
end

--- Draws it just above the key hints, and puts the theme's background behind both.
---@param time integer
---@param length integer
---@param rate number frames a second
---@param w number
---@param h number
function SeekBar:draw(time, length, rate, w, h)
  local width, middle = math.min(w - 24, MAX_WIDTH) - 2 * LABEL_WIDTH, h - page.FOOTER - 10
  local x, second = (w - width) / 2, core.FRAME * rate
  local done = width * math.max(0, math.min(1, time / math.max(1, length)))
  self.box = { x = x, y = middle - self.HEIGHT / 2, w = width, h = self.HEIGHT }
  draw.rect(0, middle - 12, w, h - middle + 12, theme.color.background)
  draw.rect(x, middle - 3, width, 6, theme.track, 3)
  draw.rect(x, middle - 3, done, 6, theme.color.accent, 3)
  draw.rect(x + done - 8, middle - 8, 16, 16, theme.color.accent, 8)
  paint.text(
    format.time(time / second),
    x - 16,
    middle,
    { font = "bold", size = 15, align = "right" }
  )
  paint.text(format.time(length / second), x + width + 16, middle, { size = 15, color = "muted" })
end

return SeekBar
