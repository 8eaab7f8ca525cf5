--- Large words over a well.
local draw = require("luamino.draw")
local new_game = require("host.play.new_game")
local paint = require("ui.look.paint")
local theme = require("ui.look.theme")

local banner = {}

local MIDDLE = 0.42

---@param text string
---@param layout luamino.Layout
---@param size number in the layout's units
---@param color string
---@param height number? from 0, the top of the well, to 1
function banner.text(text, layout, size, color, height)
  local well = layout.well
  local style = { font = "heading", size = size * layout.unit, align = "center", color = color }
  style.width = math.max(well.w - layout.unit, 5 * layout.unit)
  paint.text(text, well.x + well.w / 2, well.y + well.h * (height or MIDDLE), style)
end

--- Draws nothing once play has begun.
---@param layout luamino.Layout
---@param wait integer ticks until then
---@param rate number
function banner.countdown(layout, wait, rate)
  local count, left = new_game.count(wait, rate)
  if not count then return end
  draw.opacity(theme.reduced_motion and 1 or 0.25 + left * 1.5)
  banner.text(tostring(count), layout, 4, "accent")
  draw.opacity(1)
end

--- Dims the well, and says how its game ended.
---@param text string
---@param layout luamino.Layout
---@param has_won boolean
function banner.ending(text, layout, has_won)
  local well = layout.well
  draw.rect(well.x, well.y, well.w, well.h, paint.fade(theme.color.well, 0.7))
  banner.text(text, layout, 1.4, has_won and "accent" or "text")
end

return banner
