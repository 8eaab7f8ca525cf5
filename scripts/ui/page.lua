--- What screens share: a title above, key hints below, and dialogs.
local draw = require("luamino.draw")
local paint = require("ui.paint")
local theme = require("ui.theme")

local page = { FOOTER = 48 }

local MAX_WIDTH, MAX_HEIGHT = 1180, 1100
local KEY, HINT = { size = 13, font = "bold", align = "center" }, { size = 14, color = "muted" }

--- A key and what it does, as `{ "Esc", strings.get("common.back") }`.
---@alias luamino.Hint [string, string]

--- The part of the window that a screen should use, above the key hints.
---@param w number
---@param h number
---@return luamino.Box
function page.area(w, h)
  local margin = (w < 900 or h < 600) and 20 or 40
  local width, height = math.min(w - 2 * margin, MAX_WIDTH), math.min(h, MAX_HEIGHT)
  local top = (h - height) / 2 + margin
  return { x = (w - width) / 2, y = top, w = width, h = height - margin - page.FOOTER - 8 }
end

---@param label string
---@return number
local function cap_width(label)
  return math.max(24, paint.width(label, KEY) + 14)
end

--- Draws a key cap with its left edge at `x`.
---@param label string
---@param x number
---@param y number its middle
---@return number width
function page.key_cap(label, x, y)
  local width = cap_width(label)
  draw.rect(x, y - 12, width, 24, theme.color.raised, theme.radius / 2)
  paint.text(label, x + width / 2, y, KEY)
  return width
end

--- Draws a centred row of key hints at the foot of the window: as many as fit.
---@param hints luamino.Hint[]
---@param w number
---@param h number
function page.hints(hints, w, h)
  local gap, total, count = w < 900 and 14 or 26, 0, 0
  for i, hint in ipairs(hints) do
    local width = cap_width(hint[1]) + 8 + paint.width(hint[2], HINT)
    if total + width > w - 16 then break end
    total, count = total + width + gap, i
  end
  local x, y = (w - total + gap) / 2, h - page.FOOTER / 2 - 2
  for i = 1, count do
    x = x + page.key_cap(hints[i][1], x, y) + 8
    x = x + paint.text(hints[i][2], x, y, HINT) + gap
  end
end

--- Draws a screen's title and hints. Returns the room between them.
---@param title string
---@param hints luamino.Hint[]
---@param w number
---@param h number
---@return luamino.Box
function page.draw(title, hints, w, h)
  local area = page.area(w, h)
  paint.text(title, area.x, area.y + 18, { font = "heading", size = 32, width = area.w })
  page.hints(hints, w, h)
  return { x = area.x, y = area.y + 60, w = area.w, h = area.h - 60 }
end

--- Dims the window and draws a card in its middle. Returns the room inside the card, which is
--- smaller than asked for if the window is.
---@param width number
---@param height number
---@param w number
---@param h number
---@return luamino.Box
function page.dialog(width, height, w, h)
  local padding = h < 600 and 20 or 28
  width, height = math.min(width + 2 * padding, w - 24), math.min(height + 2 * padding, h - 24)
  local x, y = (w - width) / 2, (h - height) / 2
  draw.rect(0, 0, w, h, paint.fade(theme.color.background, 0.78))
  paint.panel(x, y, width, height)
  draw.outline(x, y, width, height, theme.color.line, theme.radius * 1.4, 1)
  return { x = x + padding, y = y + padding, w = width - 2 * padding, h = height - 2 * padding }
end

return page
