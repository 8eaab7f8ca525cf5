--- What a terminal can show of a mode's own drawing: its rectangles and its text.
local colors = require("host.base.colors")

local WHITE, FAR = 0xffffffff, 1e6

--- An outline of up to so many rows, such as a cursor, is shown as > and < at its sides.
local TALLEST_BRACKETED = 4

--- A terminal has no theme, so a theme's colours are white.
---@param name string
---@return integer
local function named(name)
  return colors.pack(name) or WHITE
end

---@param value number
---@return number
local function bounded(value)
  return value > FAR and FAR or value > -FAR and value or -FAR
end

---@class luamino.TerminalItem: luamino.DrawItem
---@field rgb integer
---@field opacity number
---@field layer "under"|"over"

--- Gives those items with their moves, scales and opacities applied. Turned ones are left out.
---@param items luamino.DrawItem[]
---@return luamino.TerminalItem[]
return function(items)
  local shown, pushed, layer = {}, {}, "over"
  local x, y, scale, angle, opacity = 0, 0, 1, 0, 1
  for _, item in ipairs(items) do
    local kind = item.type
    if kind == "layer" then
      layer, pushed, x, y, scale, angle, opacity = item.layer, {}, 0, 0, 1, 0, 1
    elseif kind == "push" then
      table.insert(pushed, { x, y, scale, angle, opacity })
    elseif kind == "pop" and pushed[1] then
      x, y, scale, angle, opacity = table.unpack(table.remove(pushed))
    elseif kind == "move" then
      x, y = x + item.x * scale, y + item.y * scale
    elseif kind == "scale" then
      scale = scale * item.amount
    elseif kind == "rotate" then
      angle = angle + item.amount
    elseif kind == "opacity" then
      opacity = opacity * math.max(0, math.min(1, item.amount))
    elseif kind == "rect" and item.outline and angle == 0 then
      local left, rgba = x + item.x * scale, colors.resolve(item.color, named)
      local rows = bounded(item.height * scale)
      for row = 0, rows <= TALLEST_BRACKETED and rows - 1 or -1 do
        for side = 0, 1 do
          table.insert(shown, {
            type = "text",
            x = bounded(left + side * item.width * scale),
            y = bounded(y + item.y * scale + row),
            height = 1,
            text = side == 0 and ">" or "<",
            align = side == 0 and "left" or "right",
            rgb = rgba >> 8,
            opacity = opacity * (rgba & 255) / 255,
            layer = layer,
          })
        end
      end
    elseif (kind == "text" or kind == "rect") and angle == 0 then
      local rgba = colors.resolve(item.color, named)
      table.insert(shown, {
        type = kind,
        x = bounded(x + item.x * scale),
        y = bounded(y + item.y * scale),
        width = kind == "rect" and bounded(item.width * scale) or nil,
        height = bounded(item.height * scale),
        text = kind == "text" and item.text:gsub("{([%w_]+)}", item.values or {}) or nil,
        align = item.align,
        rgb = rgba >> 8,
        opacity = opacity * (rgba & 255) / 255,
        layer = layer,
      })
    end
  end
  return shown
end
