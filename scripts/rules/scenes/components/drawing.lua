--- Makes the component that shows one layer of what the mode's own `on_draw` draws.
---@param layer "under"|"over"
---@param order number
---@return luamino.Component
return function(layer, order)
  return {
    order = order,
    anchor = "well",
    update = function(self)
      self.hidden = not self.board.has_drawing
    end,
    draw = function(self, canvas)
      local well = self.box
      canvas:opacity(1 - self.board.dim)
      canvas:drawing(layer, well.x, well.y + well.h, well.cell, self.board.number)
    end,
  }
end
