--- What the pictures behind the boards are made with.
local mood = require("shared.mood")

local scenery = {}

--- A gradient in flat bands, which are far quicker to paint where there is no graphics card.
---@param canvas luamino.Canvas
---@param box luamino.Box
---@param top luamino.Paint
---@param bottom luamino.Paint
---@param count integer
function scenery.bands(canvas, box, top, bottom, count)
  for band = 0, count - 1 do
    local color = canvas:mix(top, bottom, band / (count - 1))
    canvas:rect(box.x, box.y + band * box.h / count, box.w, box.h / count + 1, color)
  end
end

--- The corners of a star, or of a regular polygon if `inner` is `outer`.
---@param x number
---@param y number
---@param outer number
---@param inner number
---@param points integer
---@return number[]
function scenery.star(x, y, outer, inner, points)
  local corners = {}
  for index = 0, 2 * points - 1 do
    local reach, angle = index % 2 == 0 and outer or inner, index * math.pi / points
    corners[#corners + 1] = x + reach * math.sin(angle)
    corners[#corners + 1] = y - reach * math.cos(angle)
  end
  return corners
end

--- A disc, which as a polygon is quicker to paint than a large circle.
---@param canvas luamino.Canvas
---@param x number
---@param y number
---@param radius number
---@param color luamino.Paint
function scenery.disc(canvas, x, y, radius, color)
  canvas:polygon(scenery.star(x, y, radius, radius, 16), color)
end

--- Whether something that is `reach` to each side of `x` would be behind a board and its columns.
---@param scene luamino.Scene
---@param x number
---@param reach number
---@return boolean
function scenery.is_covered(scene, x, reach)
  for _, board in ipairs(scene.boards) do
    local left, right = board.anchors.left, board.anchors.right
    local is_tall = left and left.h > 0.7 * scene.height
    if left and right and is_tall and x - reach > left.x and x + reach < right.x + right.w then
      return true
    end
  end
  return false
end

--- Makes a layer of the picture. It has `self.mood`, and is left out if the theme asks for calm.
--- A layer that `moves` also goes when effects are off or frames run late. Any other is kept,
--- unless it has a `depends` of its own.
---@param layer luamino.Component
---@return luamino.Component
function scenery.layer(layer)
  layer.whole, layer.order = true, layer.order or (layer.moves and 2 or 1)
  layer.detail = layer.moves and 0.75 or 0.25
  layer.depends = layer.depends or not layer.moves and function() end or nil
  function layer.update(self)
    self.mood = mood.of(self.scene)
    self.hidden = self.scene.theme.calm or self.moves and self.scene.effects == 0
  end
  return layer
end

--- Makes the `backdrop` under such layers: a flat colour, which is painted only when they are not.
---@param color string
---@return luamino.Component
function scenery.backdrop(color)
  return {
    color = color,
    update = function(self)
      self.scene.vars.has_backdrop = true
      self.hidden = self.scene.detail >= 0.25 and not self.scene.theme.calm
    end,
  }
end

return scenery
