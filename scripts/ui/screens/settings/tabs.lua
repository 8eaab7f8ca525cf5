--- The strip of page names at the top of the settings screen.
local draw = require("luamino.draw")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

local tabs = { HEIGHT = 40 }

local WIDEST = 150

--- Returns where each one is.
---@param pages { name: string }[]
---@param current integer
---@param focused boolean
---@param box luamino.Box
---@return luamino.Box[]
function tabs.draw(pages, current, focused, box)
  local width, boxes, colors = math.min(WIDEST, box.w / #pages), {}, theme.color
  draw.rect(box.x, box.y + tabs.HEIGHT - 1, box.w, 1, colors.line)
  for index, page in ipairs(pages) do
    local x, y, is_current = box.x + (index - 1) * width, box.y, index == current
    if is_current and focused then
      draw.rect(x, y, width, tabs.HEIGHT, colors.raised, theme.radius)
      draw.outline(x, y, width, tabs.HEIGHT, colors.accent, theme.radius, 2)
    elseif is_current then
      draw.rect(x + 8, y + tabs.HEIGHT - 3, width - 16, 3, colors.accent, 1.5)
    end
    paint.text(strings.get("settings.page_" .. page.name), x + width / 2, y + tabs.HEIGHT / 2, {
      font = is_current and "bold" or "regular",
      color = is_current and "text" or "muted",
      align = "center",
      width = width - 12,
    })
    boxes[index] = { x = x, y = y, w = width, h = tabs.HEIGHT }
  end
  return boxes
end

return tabs
