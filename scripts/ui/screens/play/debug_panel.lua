--- Draws the debug overlay's panel.
local core = require("luamino.core")
local draw = require("luamino.draw")
local key_hints = require("ui.widgets.key_hints")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

local debug_panel = {}

local PADDING, LINE, SIZE, NONE = 14, 19, 13, "–"
local TIMERS = { "wait", "shift", "fall", "lock", "after", "finish" }

---@param window_width number
---@return number
function debug_panel.width(window_width)
  return math.max(220, math.min(340, window_width * 0.27))
end

--- Each of these draws at the top of `room`, and takes what it used from that.
---@param room luamino.Box
---@param key string
local function heading(room, key)
  draw.rect(room.x, room.y + 6, room.w, 1, theme.color.line)
  local style = { size = 12, font = "bold", color = "accent", width = room.w }
  paint.text(strings.get(key):upper(), room.x, room.y + 20, style)
  room.y, room.h = room.y + 30, room.h - 30
end

---@param room luamino.Box
---@param key string
---@param value string?
local function figure(room, key, value)
  local y, color = room.y + LINE / 2, value and "text" or "muted"
  local style = { size = SIZE, font = "bold", color = color, align = "right", width = room.w * 0.6 }
  local used = paint.text(value or NONE, room.x + room.w, y, style)
  paint.text(
    strings.get(key),
    room.x,
    y,
    { size = SIZE, color = "muted", width = room.w - used - 8 }
  )
  room.y, room.h = room.y + LINE, room.h - LINE
end

--- The newest lines that fit, each after the frame that printed it.
---@param room luamino.Box
---@param inspector luamino.Inspector
local function draw_log(room, inspector)
  local gutter, shown = 40, {}
  local style, limit = { size = SIZE, width = room.w - gutter }, room.h // LINE
  for index = #inspector.lines, 1, -1 do
    local line = inspector.lines[index]
    local parts = paint.wrap(line.text .. (line.count > 1 and "  ×" .. line.count or ""), style)
    if #shown > 0 and #shown + #parts > limit then break end
    for i = math.min(#parts, limit), 1, -1 do
      table.insert(shown, 1, { parts[i], i == 1 and math.max(0, line.time) // core.FRAME })
    end
  end
  for i, row in ipairs(shown) do
    local y = room.y + (i - 0.5) * LINE
    local margin = { size = 11, color = "muted", align = "right", width = gutter - 6 }
    if row[2] then paint.text(tostring(row[2]), room.x + gutter - 8, y, margin) end
    paint.text(row[1], room.x + gutter, y, style)
  end
  if shown[1] then return end
  local hint = { size = SIZE, color = "muted", width = room.w }
  paint.paragraph(strings.get("tools.no_output"), room.x, room.y, hint, limit)
end

---@param room luamino.Box
---@param step_key string?
local function draw_title(room, step_key)
  local y, right, hint =
    room.y + 10, room.x + room.w, { size = SIZE, color = "muted", align = "right" }
  local left = right
  if step_key then
    left = right - paint.text(strings.get("tools.step"), right, y, hint) - 6
    left = left - key_hints.cap_width(step_key)
    key_hints.cap(step_key, left, y)
  end
  paint.text(
    strings.get("tools.debug"),
    room.x,
    y,
    { font = "bold", size = 15, width = left - room.x - 8 }
  )
  room.y, room.h = room.y + 28, room.h - 28
end

---@param box luamino.Box
---@param time integer
---@param inspector luamino.Inspector
---@param inside luamino.Inspection?
---@param step_key string?
function debug_panel.draw(box, time, inspector, inside, step_key)
  local room =
    { x = box.x + PADDING, y = box.y + PADDING, w = box.w - 2 * PADDING, h = box.h - 2 * PADDING }
  local piece, turn = inside and inside.piece, inspector.turn
  paint.panel(box.x, box.y, box.w, box.h)
  draw_title(room, step_key)
  figure(room, "tools.frame", ("%.2f"):format(time / core.FRAME))
  figure(
    room,
    "tools.piece",
    piece and ("%s · %s · (%s, %s)"):format(piece.name, piece.state, piece.x, piece.y)
  )
  figure(room, "tools.gravity", inside and ("%.4g G"):format(inside.gravity))
  figure(
    room,
    "tools.last_kick",
    turn and ("%d>%d · #%d · (%d, %d)"):format(turn.from, turn.to, turn.kick, turn.dx, turn.dy)
  )
  heading(room, "tools.timers")
  for _, name in ipairs(TIMERS) do
    local frames = inside and inside.timers[name]
    figure(room, "tools.timer_" .. name, frames and ("%.2f"):format(frames))
  end
  heading(room, "tools.output")
  draw_log(room, inspector)
end

return debug_panel
