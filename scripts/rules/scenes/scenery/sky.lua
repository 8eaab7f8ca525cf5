--- A glow above the horizon, in the level's colour.
local mood = require("shared.mood")

--- A few flat bands are far quicker to paint than a gradient, where there is no graphics card.
local BAND, GROUND = 32, 54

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
    local bands, strength = 0.55 * scene.height // BAND, self.strength * scene.effects
    for band = 1, bands do
      local shade = canvas:mix("background", color, strength * (band / bands) ^ 1.35)
      canvas:rect(0, scene.height - GROUND - (bands - band + 1) * BAND, scene.width, BAND, shade)
    end
  end,
}
