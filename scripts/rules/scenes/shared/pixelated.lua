--- Has a component write in the pixel font, and draw its pieces in tiles.
local tiles = require("shared.tiles")
local with = require("shared.with")
local write = require("shared.pixel_font")

--- A canvas that passes on all but its text and its pieces. A component's `ink` is the colour of
--- all its text.
---@param self luamino.ComponentCopy
---@param canvas luamino.Canvas
---@return luamino.Canvas
local function stand_in(self, canvas)
  local own = {}
  function own.text(_, text, x, y, size, color, layout)
    write(self.scene, canvas, text, x, y, size, self.ink or color, layout)
  end
  function own.piece(_, piece, x, y, w, h, size, look)
    canvas:push()
    if look then canvas:opacity(0.4) end
    tiles.piece(self.board, canvas, piece, { x = x, y = y, w = w, h = h }, size)
    canvas:pop()
  end
  function own.group(_, name, revision, draw, ...)
    canvas:group(name, revision, function(_, ...)
      draw(own, ...)
    end, ...)
  end
  return setmetatable(own, {
    __index = function(_, name)
      own[name] = function(_, ...)
        return canvas[name](canvas, ...)
      end
      return own[name]
    end,
  })
end

--- Returns the component, with some settings laid over it. It is drawn again at each level, since
--- the tiles may change with that.
---@param component luamino.Component
---@param settings table?
---@return luamino.Component
return function(component, settings)
  local copy = with(component, settings)
  copy.depends = component.depends
    and function(self)
      return self.board.view.level, component.depends(self)
    end
  ---@param self luamino.ComponentCopy
  function copy.draw(self, canvas, event, age)
    self.canvas = self.canvas or stand_in(self, canvas)
    component.draw(self, self.canvas, event, age)
  end
  return copy
end
