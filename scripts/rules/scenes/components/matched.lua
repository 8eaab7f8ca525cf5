--- Cells that have matched glow until they pop.

local runs = require("shared.runs")

local PULSES_A_SECOND = 2.5

---@type luamino.Component
return {
  order = 55,
  anchor = "well",
  color = "#ffffff",
  update = function(self)
    self.hidden = not self.board.view.flashing
    self.began = not self.hidden and (self.began or self.scene.seconds) or nil
  end,
  draw = function(self, canvas)
    local scene, size = self.scene, assert(self.box.cell)
    local pulse = math.cos((scene.seconds - self.began) * PULSES_A_SECOND * 2 * math.pi)
    local color = canvas:fade(self.color, 0.5 + 0.25 * pulse * scene.effects)
    for _, run in ipairs(runs(self.board.view.flashing.cells)) do
      local x, y = self.board:position(run.x, run.y)
      canvas:rect(x, y, run.length * size, size, color, size / 8)
    end
  end,
}
