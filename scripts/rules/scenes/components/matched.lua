--- Cells that have matched glow until they pop.

local PULSES_A_SECOND = 2.5

---@type luamino.Component
return {
  order = 55,
  anchor = "well",
  color = "#ffffff",
  update = function(self)
    self.hidden = not self.board.view.flashing or self.board.is_small
    self.began = not self.hidden and (self.began or self.scene.seconds) or nil
  end,
  draw = function(self, canvas)
    local scene, size = self.scene, self.box.cell
    local pulse = math.cos((scene.seconds - self.began) * PULSES_A_SECOND * 2 * math.pi)
    local color = canvas:fade(self.color, 0.5 + 0.25 * pulse * scene.effects)
    local cells = self.board.view.flashing.cells
    for index = 1, math.min(#cells, 200) do
      local x, y = self.board:place(cells[index][1], cells[index][2])
      canvas:rect(x, y, size, size, color, size / 8)
    end
  end,
}
