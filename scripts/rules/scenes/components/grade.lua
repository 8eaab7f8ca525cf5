--- The field `grade` as a medal at the head of the left column, which swells when it changes.
local ease = require("shared.ease")
local scenery = require("shared.scenery")

---@type luamino.Component
return {
  order = 20,
  anchor = "grade",
  color = "accent",
  back_color = "surface",
  update = function(self)
    local text
    for _, field in ipairs(self.board.view.fields) do
      if field.name == "grade" then text = field.text end
    end
    if self.text and text ~= self.text then self.changed_at = self.scene.seconds end
    self.text, self.hidden = text, not text
    local age = self.changed_at and (self.scene.seconds - self.changed_at) / 0.6 or 1
    self.swell = ease.punch(age, 0.3 * self.scene.effects)
    if age < 1 then self.scene:animate() end
  end,
  depends = function(self)
    return self.text, self.swell
  end,
  draw = function(self, canvas)
    local box = self.box
    local x, y, reach = box.x + box.w / 2, box.y + box.h / 2, 0.48 * box.h * self.swell
    canvas:polygon(
      scenery.star(x, y, reach, 0.86 * reach, 16),
      canvas:mix(self.color, "#000000", 0.35)
    )
    canvas:circle(
      x,
      y,
      0.82 * reach,
      canvas:mix(self.color, "#ffffff", 0.6),
      { bottom = self.color }
    )
    canvas:circle(x, y, 0.73 * reach, self.back_color)
    canvas:text(self.text, x, y, reach, self.color, { align = "center", width = 1.15 * reach })
  end,
}
