--- Checks and draws what an interface mod has put on its canvas.
local budget = require("ui.budget")
local color = require("engine.color")
local draw = require("luamino.draw")
local fault = require("host.fault")
local paint = require("ui.paint")
local strings = require("ui.strings")
local theme = require("ui.theme")

local MAX_TEXT, MAX_SIZE = 500, 300
local ALIGNS = { left = true, center = true, right = true }

--- How many numbers follow each kind of item's name and colour.
local NUMBERS = { rect = 5, block = 3, text = 4, image = 4 }

---@param item table
---@return string? problem
local function check(item)
  for index = 3, 2 + NUMBERS[item[1]] do
    local value = item[index]
    if type(value) ~= "number" or value - value ~= 0 then
      return ("expected a number, got %s"):format(tostring(value))
    end
  end
  if not (theme.color[item[2]] or color.rgba(item[2])) then
    return tostring(item[2]) .. " is not a colour"
  end
  if item[1] == "image" and type(item.asset) ~= "string" then
    return "expected an image from asset()"
  end
  if item[1] ~= "text" then return nil end
  if not ALIGNS[item.align] then return 'text is aligned "left", "center" or "right"' end
  if item[5] < 0 or item[5] > MAX_SIZE then return ("a size is from 0 to %d"):format(MAX_SIZE) end
end

--- Raises a fault that names the mod.
---@param items table[]
---@param mod luamino.InterfaceMod
return function(items, mod)
  local check_budget = budget(mod.path, paint.scale)
  for _, item in ipairs(items) do
    local kind, problem = item[1], check(item)
    if problem then fault.script("%s: canvas:%s: %s", mod.path, kind, problem) end
    local rgba = theme.color[item[2]] or theme.rgba(item[2])
    local x, y, a, b = table.unpack(item, 3, 6)
    if kind == "rect" then
      draw.rect(x, y, a, b, rgba, item[7])
    elseif kind == "block" then
      draw.block(x, y, a, rgba)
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
