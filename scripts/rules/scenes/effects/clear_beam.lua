--- A blade of light shoots out of both sides of the well, level with the cleared rows.
local ease = require("shared.ease")
local may_flash = require("shared.may_flash")

---@type luamino.Component
return {
  order = 14,
  anchor = "well",
  on = "clear",
  seconds = 0.4,
  detail = 0.5,
  event = function(self, event)
    if self.scene.theme.calm then return false end
    return event.rows[1] ~= nil and may_flash(self.board)
  end,
  draw = function(self, canvas, event, age)
    local well, rows = self.box, event.rows
    local is_difficult = event.lines >= 4 or event.spin ~= "none"
    local reach = self.board.unit * (is_difficult and 14 or 4 + #rows) * ease.out(0.15 + age * 1.6)
    local color = canvas:mix(event.color, "#ffffff", self.scene.theme.is_light and 0 or 0.45)
    color = canvas:fade(color, 0.8 * (1 - age) * self.scene.effects)
    local clear, height = canvas:fade(color, 0), well.cell * 0.7 * (1 - ease.out(age * 1.3)) + 2
    for index = 1, math.min(#rows, 8) do
      local _, y = self.board:position(0, rows[index] - 0.5)
      canvas:rect(well.x - reach, y - height / 2, reach, height, clear, { right = color })
      canvas:rect(well.x + well.w, y - height / 2, reach, height, color, { right = clear })
    end
  end,
}
