--- What screens share: a title above, key hints below, and dialogs.
local draw = require("luamino.draw")
local key_hints = require("ui.widgets.key_hints")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

local page = {
  FOOTER = key_hints.HEIGHT,
  --- How much of the top right corner a browser's page covers with its own buttons.
  corner = { w = 0, h = 0 },
}

local MAX_WIDTH, MAX_HEIGHT = 1180, 1100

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

--- Where the row of a screen's title ends.
---@param w number
---@param h number
---@return number
function page.title_right(w, h)
  local area = page.area(w, h)
  return math.min(area.x + area.w, area.y < page.corner.h and w - page.corner.w - 12 or w)
end

--- Draws a screen's title and hints. Returns the room between them.
---@param title string
---@param hints luamino.KeyHint[]
---@param w number
---@param h number
---@return luamino.Box
function page.draw(title, hints, w, h)
  local area = page.area(w, h)
  paint.text(
    title,
    area.x,
    area.y + 18,
    { font = "heading", size = 32, width = page.title_right(w, h) - area.x }
  )
  key_hints.draw(hints, w, h)
  return { x = area.x, y = area.y + 60, w = area.w, h = area.h - 60 }
end

--- Two lines below a list, about the row that has the focus.
---@param x number
---@param y number
---@param width number of the list
---@param help string
---@param is_problem boolean?
function page.help(x, y, width, help, is_problem)
  local style = { size = 14, color = is_problem and "danger" or "muted", width = width - 28 }
  paint.paragraph(help, x + 14, y, style, 2)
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

--- A dialog that shows a script's fault. Returns the room below the message.
---@param message string
---@param height number of that room
---@param w number
---@param h number
---@return luamino.Box
function page.fault(message, height, w, h)
  local style = { size = 16, width = math.min(680, w - 80) - 28 }
  local lines = math.min(#paint.wrap(message, style), 10)
  local box = page.dialog(style.width + 28, 68 + lines * paint.leading(style) + height, w, h)
  local title = { font = "heading", size = 26, color = "danger", width = style.width }
  paint.text(strings.get("game.fault"), box.x + 14, box.y + 14, title)
  local room = math.floor((box.h - 68 - height) / paint.leading(style) + 0.01)
  paint.paragraph(message, box.x + 14, box.y + 48, style, room)
  return { x = box.x, y = box.y + box.h - height, w = box.w, h = height }
end

return page
