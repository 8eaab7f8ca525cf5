--- At a new level, chevrons climb the back of the well towards its name.
local ease = require("shared.ease")

---@type luamino.Component
return {
  order = 13,
  anchor = "well",
  on = "level",
  seconds = 1.3,
  color = "good",
  event = function(self, event)
    -- In some modes the level rises with every piece, which is no occasion.
    local now, last = self.scene.seconds, self.last
    self.last = now
    return event.callouts[1] ~= nil and not (last and now - last < 3)
  end,
  draw = function(self, canvas, event, age)
    local well, unit = self.box, self.board.unit
    local x, y = well.x + well.w / 2, well.y + well.h * (0.16 - 0.07 * ease.out(age * 1.3))
    canvas:opacity(self.scene.effects * ease.hold(age, 0.1, 0.65))
    local layout = { font = "heading", align = "center", upper = true, width = well.w - unit }
    canvas:text(event.callouts[1].text, x, y, 1.2 * unit, self.color, layout)
    for index = 1, 3 do
      local top, half, thick =
        y + 0.3 * unit + index * (0.55 * unit + 0.25 * well.h * (1 - ease.out(age * 1.6))),
        1.6 * unit,
        0.3 * unit
      local low = top + 0.6 * unit
      local points = {
        x,
        top,
        x + half,
        low,
        x + half,
        low + thick,
        x,
        top + thick,
        x - half,
        low + thick,
        x - half,
        low,
      }
      canvas:polygon(points, canvas:fade(self.color, 0.8 - 0.22 * index))
    end
  end,
}
