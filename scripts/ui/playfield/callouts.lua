--- Names the last clear, a new level or a mode's message, beside the board.
local callouts_of = require("host.play.callouts")
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

---@class luamino.Callouts
---@field lines { text: string, color: string, size: number }[]
---@field private began number
local Callouts = {}
Callouts.__index = Callouts

local SECONDS, FADE, SLIDE = 2.2, 0.4, 0.15
local MAX_LINES = 5

---@return luamino.Callouts
function Callouts.new()
  return setmetatable({ lines = {}, began = -math.huge }, Callouts)
end

--- What happens in one frame is shown together.
---@private
---@param text string
---@param color string
---@param size number
---@param now number
function Callouts:say(text, color, size, now)
  if now ~= self.began then
    self.lines, self.began = {}, now
  end
  if #self.lines < MAX_LINES then
    table.insert(self.lines, { text = text, color = color, size = size })
  end
end

--- The colour and size of those that are not in the accent colour at the usual size.
local STYLES = {
  clear = { "text", 0.95 },
  perfect = { "good", 0.66 },
  back_to_back = { "accent", 0.56 },
  combo = { "muted", 0.56 },
  level = { "good", 0.66 },
}

---@param name luamino.Callout
---@param event luamino.Event
---@param info luamino.Info
---@return string
local function words_for(name, event, info)
  if name == "message" then return strings.translate(event.text, info.translations) end
  if name == "level" then return strings.get("game.level_up", { level = event.level }) end
  if name ~= "clear" then
    return strings.get("game." .. name, { piece = event.piece, count = event.combo })
  end
  return strings.find("game.clear_" .. event.lines)
    or strings.get("game.clear_many", { count = event.lines })
end

---@param event luamino.Event
---@param now number in seconds
---@param info luamino.Info
function Callouts:add(event, now, info)
  for _, name in ipairs(callouts_of(event)) do
    local style = STYLES[name] or { "accent", 0.66 }
    self:say(words_for(name, event, info), style[1], style[2], now)
  end
end

--- Draws against the right edge of a box. Returns whether there is anything to show.
---@param box luamino.Box
---@param unit number
---@param now number
---@return boolean
function Callouts:draw(box, unit, now)
  local age = now - self.began
  if age >= SECONDS then return false end
  local slide = theme.reduced_motion and 0 or math.max(0, 1 - age / SLIDE) ^ 2 * unit
  local y, before = box.y, draw.opacity(1)
  draw.opacity(before * math.min(1, (SECONDS - age) / FADE))
  for _, line in ipairs(self.lines) do
    local style = { font = "heading", size = line.size * unit, color = line.color, align = "right" }
    style.width = box.w
    local is_long = paint.width(line.text, style) * 0.7 > box.w
    for _, part in ipairs(is_long and paint.wrap(line.text, style) or { line.text }) do
      if y + style.size > box.y + box.h and y > box.y then break end
      paint.text(part, box.x + box.w - slide, y + style.size * 0.6, style)
      y = y + style.size * 1.32
    end
  end
  draw.opacity(before)
  return true
end

return Callouts
