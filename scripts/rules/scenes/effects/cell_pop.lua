--- A ring spreads from each cell that pops, in its colour.

---@type luamino.Component
return {
  order = 40,
  anchor = "well",
  on = "cells_pop",
  seconds = 0.3,
  draw = function(self, canvas, event, age)
    local size, styles = self.box.cell, self.board.view.styles
    local radius, ring = size * (0.9 - 0.5 * (1 - age) ^ 2), { outline = size * 0.3 * (1 - age) }
    for index = 1, math.min(#event.cells, 80) do
      local cell = event.cells[index]
      local x, y = self.board:position(cell[1], cell[2])
      local own = styles[cell[3]] and styles[cell[3]].color or "text"
      local color = canvas:fade(own, (1 - age) * self.scene.effects)
      canvas:circle(x + size / 2, y + size / 2, radius, color, ring)
    end
  end,
}
