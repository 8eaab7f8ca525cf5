--- A ring closes on each number of the countdown, and bursts as play begins.
local ease = require("shared.ease")

local MIDDLE, SECONDS = 0.42, 0.55

---@type luamino.Component
return {
  order = 42,
  anchor = "well",
  color = "accent",
  update = function(self)
    local scene = self.scene
    if scene.countdown then self.counted_at = scene.seconds end
    self.age = self.counted_at and (scene.seconds - self.counted_at) / SECONDS or 1
    self.hidden = self.age >= 1 or scene.effects == 0 or self.board.lane > 1
    if not scene.countdown and scene.state ~= "running" then self.counted_at = nil end
  end,
  draw = function(self, canvas)
    local scene, well, age = self.scene, self.box, self.age
    local unit = math.min(self.board.unit, well.w / 7)
    canvas:opacity(scene.effects)
    canvas:move(well.x + well.w / 2, well.y + well.h * MIDDLE)
    if scene.countdown then
      local left = scene.countdown % 1
      local color = canvas:fade(self.color, 0.8 * ease.hold(left, 0.3, 0.8))
      return canvas:circle(0, 0, unit * (2.2 + 1.4 * left ^ 3), color, { outline = 0.12 * unit })
    end
    local sparks = { count = 48, life = SECONDS, size = 0.15 * unit, shape = "spark" }
    sparks.color, sparks.speed, sparks.drag = self.color, 34 * unit, 5
    canvas:particles(sparks, 0, 0, age * SECONDS + 0.03)
    local color = canvas:fade(self.color, 1 - age ^ 2)
    local layout = { font = "heading", align = "center", upper = true, width = 2 * well.w }
    canvas:text("Go!", 0, 0, 3 * unit * ease.punch(age * 3, 0.3), color, layout)
    scene:animate()
  end,
}
