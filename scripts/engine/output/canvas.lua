--- What `on_draw` draws on. It only fills a list, which the interface may show.
local Location = require("engine.util.location")
local color = require("engine.color")

local MAX_ITEMS, MAX_TEXT, FAR = 4096, 200, 1000

---@class luamino.CanvasList: luamino.Canvas
---@field items luamino.DrawItem[]
local Canvas = {}
Canvas.__index = Canvas

---@param canvas luamino.CanvasList
---@param item luamino.DrawItem
local function add(canvas, item)
  for _, key in ipairs({ "x", "y", "height", item.type ~= "text" and "width" or nil }) do
    local value = item[key]
    if not (type(value) == "number" and value >= -FAR and value <= FAR) then
      error(
        ("%s: expected a number within %d of 0, got %s"):format(key, FAR, Location.show(value)),
        0
      )
    end
  end
  if not color.rgba(item.color) then error(Location.show(item.color) .. " is not a colour", 0) end
  if #canvas.items == MAX_ITEMS then error(("over %d things are drawn"):format(MAX_ITEMS), 0) end
  item.color = item.color:lower()
  table.insert(canvas.items, item)
end

function Canvas:rect(x, y, width, height, paint)
  add(
    self,
    { type = "rect", x = x, y = y, width = width, height = height, color = paint or "white" }
  )
end

function Canvas:text(text, x, y, size, paint, align)
  align = align or "left"
  if align ~= "left" and align ~= "center" and align ~= "right" then
    error('text is aligned "left", "center" or "right"', 2)
  end
  text = tostring(text):sub(1, MAX_TEXT)
  add(self, {
    type = "text",
    text = text,
    x = x,
    y = y,
    height = size or 1,
    color = paint or "white",
    align = align,
  })
end

function Canvas:image(image, x, y, width, height, paint)
  if type(image) ~= "string" then error('expected an image, as from asset("star.png")', 2) end
  add(self, {
    type = "image",
    asset = image,
    x = x,
    y = y,
    width = width or 1,
    height = height or 1,
    color = paint or "#ffffff",
  })
end

--- Runs a game's `on_draw` hooks.
---@param game luamino.Game
---@return luamino.DrawItem[]
return function(game)
  local canvas, draw = setmetatable({ items = {} }, Canvas), game.internal.hooks.on_draw
  if draw then draw(game, canvas) end
  return canvas.items
end
