--- Messages that show in a corner for a while.
local draw = require("luamino.draw")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local theme = require("ui.look.theme")

---@class luamino.Toasts
---@field shown { text: string, is_warning: boolean, ends: number? }[] oldest first
local Toasts = {}
Toasts.__index = Toasts

local MAX_SHOWN, MAX_LINES, PADDING, FADE = 4, 6, 14, 0.2

---@return luamino.Toasts
function Toasts.new()
  return setmetatable({ shown = {} }, Toasts)
end

---@param text string
---@param is_warning boolean
function Toasts:add(text, is_warning)
  for _, toast in ipairs(self.shown) do
    if toast.text == text then return end
  end
  table.insert(self.shown, { text = text, is_warning = is_warning })
  if #self.shown > MAX_SHOWN then table.remove(self.shown, 1) end
end

---@param toast { text: string, is_warning: boolean }
---@param right number
---@param top number
---@return number height
local function draw_toast(toast, right, top)
  local style = { size = 15, width = 340 }
  local lines, width = paint.wrap(toast.text, style), 0
  for _, line in ipairs(lines) do
    width = math.max(width, paint.width(line, style))
  end
  local height = math.min(#lines, MAX_LINES) * paint.leading(style) + 20
  local x = right - width - 2 * PADDING - 8
  draw.rect(x, top, right - x, height, theme.color.raised, theme.radius)
  local mark = theme.color[toast.is_warning and "danger" or "accent"]
  draw.rect(x + 8, top + 10, 3, height - 20, mark, 2)
  paint.paragraph(toast.text, x + PADDING + 8, top + 10, style, MAX_LINES)
  return height
end

---@param app luamino.App
function Toasts:draw(app)
  local top = math.max(16, page.corner.h + 8)
  local right = app.width - 16 - ((app:top() or {}).side_panel or 0)
  draw.clip()
  for index = #self.shown, 1, -1 do
    local toast = self.shown[index]
    toast.ends = toast.ends or app.seconds + (toast.is_warning and 8 or 3)
    local left = toast.ends - app.seconds
    if left <= 0 then
      table.remove(self.shown, index)
    else
      draw.opacity(left / FADE)
      top = top + draw_toast(toast, right, top) + 8
      app:animate(math.max(0, left - FADE))
    end
  end
  draw.opacity(1)
end

return Toasts
