--- A piece that locks without clearing a row is pale for a moment.

---@type luamino.Component
return {
  order = 60,
  anchor = "well",
  on = "lock",
  seconds = 0.16,
  color = "#ffffff",
  event = function(_, event)
    return event.lines == 0
  end,
  draw = function(self, canvas, event, age)
    local size = assert(self.box.cell)
    local color = canvas:fade(self.color, 0.45 * (1 - age) * self.scene.effects)
    for _, cell in ipairs(event.cells) do
      local x, y = self.board:position(cell[1], cell[2])
      canvas:rect(x, y, size, size, color, size / 8)
    end
  end,
}
