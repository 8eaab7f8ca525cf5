--- A band of light closes where each cleared row was. It is behind the stack, which may already
--- have fallen into that place.
local may_flash = require("shared.may_flash")

---@type luamino.Component
return {
  order = 40,
  anchor = "well",
  on = "clear",
  seconds = 0.225,
  color = "#ffffff",
  event = function(self)
    return may_flash(self.board)
  end,
  draw = function(self, canvas, event, age)
    local well, height = self.box, self.box.cell * (1 - age)
    local color = canvas:fade(self.color, 0.5 * (1 - age) * self.scene.effects)
    for _, row in ipairs(event.rows) do
      local _, y = self.board:position(0, row)
      canvas:rect(well.x, y + (well.cell - height) / 2, well.w, height, color)
    end
  end,
}
