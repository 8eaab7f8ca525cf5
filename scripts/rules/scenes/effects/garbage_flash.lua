--- Rows of garbage are red for a moment as they rise.
local may_flash = require("shared.may_flash")

---@type luamino.Component
return {
  order = 60,
  anchor = "well",
  on = "garbage",
  seconds = 0.3,
  color = "danger",
  event = function(self, event)
    return type(event.lines) == "number" and event.lines > 0 and may_flash(self.board)
  end,
  draw = function(self, canvas, event, age)
    local well = self.box
    local height = math.min(event.lines * well.cell, well.h)
    local color = canvas:fade(self.color, 0.35 * (1 - age) * self.scene.effects)
    canvas:rect(well.x, well.y + well.h - height, well.w, height, color)
  end,
}
