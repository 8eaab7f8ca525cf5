--- Says that a room is being connected to, or why it has closed.
local draw = require("luamino.draw")
local key_hints = require("ui.widgets.key_hints")
local link = require("host.online.link")
local page = require("ui.widgets.page")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")
local words = require("ui.screens.online.words")

local status = {}

local WIDTH, MOST_LINES, BANNER_WIDTH = 500, 5, 300

--- Four blocks that light in turn.
---@param app luamino.App
---@param x number their left
---@param middle number
local function draw_waiting(app, x, middle)
  for block = 0, 3 do
    local light = theme.reduced_motion and 1 or 1 - (app.seconds - block / 4) % 1
    draw.rect(x + 14 * block, middle - 5, 11, 11, paint.fade(theme.color.accent, 0.2 + light), 2)
  end
  app:animate(0.05)
end

--- Fills the window.
---@param app luamino.App
---@param visit luamino.Visit
---@param list luamino.List
---@param w number
---@param h number
function status.draw(app, visit, list, w, h)
  local place, is_closed = visit.request.place, visit:state() == "closed"
  local key = is_closed and words.kind_of(visit:problem()) or place and "connecting" or "starting"
  local detail = is_closed and words.sentence(visit:problem()) or place and link.write(place) or ""
  local advice = is_closed and strings.find(("online.%s_help"):format(key)) or ""
  local style, faint =
    { size = 16, width = WIDTH - 28 }, { size = 14, color = "muted", width = WIDTH - 28 }
  local height = #paint.wrap(advice, style) * paint.leading(style)
    + math.min(#paint.wrap(detail, faint), MOST_LINES) * paint.leading(faint)
  local box = page.dialog(WIDTH, 76 + height + list:height(), w, h)
  local x, heading = box.x + 14, { font = "heading", size = 26, width = box.w - 90 }
  paint.text(strings.get("online." .. key), x, box.y + 16, heading)
  if not is_closed then draw_waiting(app, box.x + box.w - 67, box.y + 16) end
  local y = box.y + 54 + paint.paragraph(advice, x, box.y + 48, style)
  paint.paragraph(detail, x, y, faint, MOST_LINES)
  list:draw({ x = box.x, y = box.y + box.h - list:height(), w = box.w, h = list:height() })
  key_hints.draw({ { "back" } }, w, h)
end

--- Lies over a room or a match while its connection is being made again.
---@param app luamino.App
---@param visit luamino.Visit
---@param w number
function status.draw_banner(app, visit, w)
  if visit:state() ~= "reconnecting" then return end
  local x = (w - BANNER_WIDTH) / 2
  draw.rect(x, 12, BANNER_WIDTH, 44, theme.color.raised, theme.radius)
  draw.outline(x, 12, BANNER_WIDTH, 44, theme.color.danger, theme.radius, 2)
  paint.text(
    strings.get("online.reconnecting"),
    x + 16,
    34,
    { font = "bold", width = BANNER_WIDTH - 100 }
  )
  draw_waiting(app, x + BANNER_WIDTH - 69, 34)
end

return status
