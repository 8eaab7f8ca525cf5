--- Draws what a mod's screen has put on its canvas.
local blocks = require("ui.playfield.blocks")
local draw = require("luamino.draw")
local draw_limit = require("ui.look.draw_limit")
local paint = require("ui.look.paint")
local strings = require("ui.text.strings")
local theme = require("ui.look.theme")

local MAX_TEXT = 500

--- Raises a fault that names the mod.
---@param items table[]
---@param mod luamino.ModScreenPage
return function(items, mod)
  local check_budget = draw_limit(mod.path, paint.scale)
  for _, item in ipairs(items) do
    local kind = item[1]
    local rgba = theme.color[item[2]] or theme.rgba(item[2])
    local x, y, a, b = table.unpack(item, 3, 6)
    if kind == "rect" then
      draw.rect(x, y, a, b, rgba, item[7])
    elseif kind == "block" then
      blocks.bare(x, y, a, rgba)
    elseif kind == "image" then
      draw.image(mod.image_of(item.asset), x, y, a, b, rgba)
    else
      local text = strings.translate(item.text:sub(1, MAX_TEXT), mod.definition.translations)
      local font = a >= 20 and "heading" or "regular"
      paint.text(text, x, y, { font = font, size = a, color = rgba, align = item.align, width = b })
    end
    check_budget()
  end
end
