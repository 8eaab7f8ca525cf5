--- A glow above the horizon, in the level's colour.
local mood = require("shared.mood")

--- Flat bands are far quicker to paint than a gradient, where there is no graphics card.
local BANDS = 48

---@type luamino.Component
return {
  order = 1,
  whole = true,
  detail = 0.5,
  strength = 0.5,
  update = mood.update_scenery,
  depends = function(self)
    return mood.shade(self.mood)
  end,
  draw = function(self, canvas)
    local scene, color = self.scene, mood.color(self.mood, canvas, 1)
    local top, strength = 0.16 * scene.height, self.strength * scene.effects
    local pitch = (scene.height - top) / BANDS
    for band = 1, BANDS do
      local shade = canvas:mix("background", color, strength * (band / BANDS) ^ 1.6)
      canvas:rect(0, top + (band - 1) * pitch, scene.width, pitch, shade)
    end
  end,
}
