--- Names the last clear, a new level or a mode's message, beside the board.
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

---@param event luamino.Event
---@return string?
local function spin_name(event)
  local key = event.spin == "full" and "game.spin" or event.spin == "mini" and "game.mini_spin"
  return key and strings.get(key, { piece = event.piece }) or nil
end

---@param event luamino.Event
---@param now number in seconds
---@param info luamino.Info
function Callouts:add(event, now, info)
  local spin = (event.type == "clear" or event.type == "lock" and event.lines == 0)
    and spin_name(event)
  if spin then self:say(spin, "accent", 0.66, now) end
  if event.type == "clear" then
    local name = strings.find("game.clear_" .. event.lines)
      or strings.get("game.clear_many", { count = event.lines })
    if event.lines > 0 then self:say(name, "text", 0.95, now) end
    if event.perfect then self:say(strings.get("game.perfect"), "good", 0.66, now) end
    if event.back_to_back then self:say(strings.get("game.back_to_back"), "accent", 0.56, now) end
    if event.combo > 0 then
      self:say(strings.get("game.combo", { count = event.combo }), "muted", 0.56, now)
    end
  elseif event.type == "level" then
    self:say(strings.get("game.level_up", { level = event.level }), "good", 0.66, now)
  elseif event.type == "message" then
    self:say(strings.translate(event.text, info.translations), "accent", 0.66, now)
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
