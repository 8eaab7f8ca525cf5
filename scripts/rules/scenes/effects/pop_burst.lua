--- Cells that pop burst into drops of their own colours, and more of them as a chain grows.

local MOST_BURSTS = 16

---@type luamino.Component
return {
  order = 41,
  anchor = "well",
  on = "cells_pop",
  seconds = 0.7,
  detail = 0.25,
  draw = function(self, canvas, event, age)
    local size, styles = math.max(self.box.cell, 0.5 * self.board.unit), self.board.view.styles
    local chain = math.min(event.chain or 1, 6)
    local burst =
      { count = 5 + chain, life = self.seconds, size = 0.42 * size, end_size = 0.08 * size }
    burst.shape, burst.speed, burst.drag, burst.gravity =
      "circle", (11 + 1.5 * chain) * size, 3, 20 * size
    canvas:opacity(self.scene.effects)
    for index = 1, #event.cells, math.max(1, math.ceil(#event.cells / MOST_BURSTS)) do
      local cell = event.cells[index]
      local x, y = self.board:position(cell[1] + 0.5, cell[2] - 0.5)
      burst.color = styles[cell[3]] and styles[cell[3]].color or "text"
      canvas:particles(burst, x, y, age * self.seconds, index + event.time)
    end
  end,
}
