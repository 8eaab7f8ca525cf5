--- Stars that swell on the beat, and sparks that rise faster as the play livens.
local mood = require("shared.mood")

---@type luamino.Component
return {
  order = 4,
  whole = true,
  detail = 0.25,
  color = "text",
  update = mood.update_scenery,
  draw = function(self, canvas)
    local scene, now = self.scene, self.mood
    local w, h = scene.width, scene.height
    canvas:opacity(scene.effects * (scene.theme.is_light and 0.3 or 0.8))
    local stars =
      { count = 50, life = 14, size = 2.4 + 1.4 * now.pulse, color = self.color, loop = true }
    stars.width, stars.height = w, 0.6 * h
    canvas:particles(stars, w / 2, 0.3 * h, now.clock)
    local sparks = { count = 20, life = 16, size = 4.5, speed = 26, spread = 0.6, spin = 0.6 }
    sparks.color, sparks.loop, sparks.width = mood.color(now, canvas, 2), true, w
    canvas:particles(sparks, w / 2, 0.9 * h, now.drift, 1)
  end,
}
