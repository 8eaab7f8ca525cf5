--- The row at the foot of the window that says what to press, on the device that is in use.
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

local key_hints = {
  HEIGHT = 48,
  --- What the player last pressed.
  ---@type luamino.Device
  device = "keys",
  --- While the player goes by touch.
  are_hidden = false,
}

--- What to press, and what that does: `{ "accept", strings.get("menu.play") }`. The first is a name
--- in NAVIGATION, or else a key's label; then a gamepad is shown `button`, or no hint if it is nil.
--- The second may be left out where NAVIGATION says what it usually `does`.
---@alias luamino.KeyHint { [1]: string?, [2]: string?, button: string?, is_exit: boolean? }

local NAVIGATION = {
  accept = { keys = "Enter", buttons = "A" },
  back = { keys = "Esc", buttons = "B", does = "common.back" },
  next = { keys = "Tab", buttons = "LB RB" },
  pages = { keys = "PgUp PgDn", buttons = "LT RT" },
  vertical = { keys = "↑ ↓", buttons = "↑ ↓", does = "common.select" },
  horizontal = { keys = "← →", buttons = "← →", does = "common.change" },
  left = { keys = "←", buttons = "←" },
  right = { keys = "→", buttons = "→" },
}

local KEY, TEXT = { size = 13, font = "bold", align = "center" }, { size = 14, color = "muted" }

---@param label string
---@return number
function key_hints.cap_width(label)
  return math.max(24, paint.width(label, KEY) + 14)
end

--- Draws a key cap with its left edge at `x`.
---@param label string
---@param x number
---@param y number
---@return number width
function key_hints.cap(label, x, y)
  local width = key_hints.cap_width(label)
  draw.rect(x, y - 12, width, 24, theme.color.raised, theme.radius / 2)
  paint.text(label, x + width / 2, y, KEY)
  return width
end

---@param hint luamino.KeyHint
---@return string?
local function label_of(hint)
  if NAVIGATION[hint[1]] then return NAVIGATION[hint[1]][key_hints.device] end
  if key_hints.device == "keys" then return hint[1] end
  return hint.button
end

--- Draws as many as fit, centred. Room is kept for the way out: "back", or one that `is_exit`.
---@param hints luamino.KeyHint[]
---@param w number the window's size
---@param h number
---@param margin? number what is left free on each side
function key_hints.draw(hints, w, h, margin)
  if key_hints.are_hidden then return end
  local gap, total, shown, widths = w < 900 and 14 or 26, 0, {}, {}
  for _, hint in ipairs(hints) do
    local label = label_of(hint)
    if label then
      local does = hint[2] or strings.get(NAVIGATION[hint[1]].does)
      shown[#shown + 1] = { label, does, is_exit = hint.is_exit or hint[1] == "back" }
      widths[#shown] = key_hints.cap_width(label) + 8 + paint.width(does, TEXT) + gap
      total = total + widths[#shown]
    end
  end
  for index = #shown, 1, -1 do
    if total - gap > w - 2 * (margin or 8) and not shown[index].is_exit then
      total = total - widths[index]
      table.remove(shown, index)
    end
  end
  local x, y = (w - total + gap) / 2, h - key_hints.HEIGHT / 2 - 2
  for _, hint in ipairs(shown) do
    x = x + key_hints.cap(hint[1], x, y) + 8
    x = x + paint.text(hint[2], x, y, TEXT) + gap
  end
end

return key_hints
