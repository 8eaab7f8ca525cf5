--- A glow climbs the well at a new level.
local may_flash = require("shared.may_flash")

---@type luamino.Component
return {
  order = 40,
  anchor = "well",
  on = "level",
  seconds = 0.7,
  color = "accent",
  event = function(self)
    return may_flash(self.board)
  end,
  draw = function(self, canvas, _, age)
    local well = self.box
    local top = well.y + well.h * (1 - age) ^ 2
    local color = canvas:fade(self.color, 0.3 * (1 - age) * self.scene.effects)
    local height = math.min(well.cell * 4, well.y + well.h - top)
    canvas:rect(well.x, top, well.w, height, color, { bottom = canvas:fade(color, 0) })
  end,
}
