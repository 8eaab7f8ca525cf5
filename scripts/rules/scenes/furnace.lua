--- The cabinet's ominous counterpart: hot iron under a black sun, with embers rising.
local arcade = require("shared.arcade")
local scenery = require("shared.scenery")

local components = arcade({
  inks = { text = "#ffe8dc", muted = "#c8786c", accent = "#ff5a30" },
  shine = "#e8482c",
  shadow = "#2c0a0c",
  panel = "#0c0304",
  -- stylua: ignore
  sections = {
    { "eclipse", "#4c0808", "#ff3018" }, { "eclipse", "#601404", "#ff7018" },
    { "gear", "#500410", "#e02030" }, { "vortex", "#44062c", "#ff2868" },
    { "eclipse", "#2c0848", "#c030ff" }, { "eclipse", "#700808", "#ffd0a0" },
  },
})

components.spires = scenery.layer({
  order = 3,
  draw = function(self, canvas)
    local w, h = self.box.w, self.box.h
    for spire = 0, 24 do
      local x, tall =
        spire * w / 24, (0.1 + 0.2 * (spire * 0.618 % 1) * math.abs(spire - 12) / 12) * h
      canvas:polygon(
        { x - w / 26, h, x - w / 90, h - 0.6 * tall, x + w / 200, h - tall, x + w / 26, h },
        "#080102"
      )
    end
  end,
})

components.embers = scenery.layer({
  moves = true,
  draw = function(self, canvas)
    local w, h = self.box.w, self.box.h
    -- stylua: ignore
    local embers = { count = 60, life = 5, size = h / 130, end_size = 1, color = "#ffb050",
      end_color = "#ff200000", speed = h / 4, direction = 0.15, spread = 0.6, width = w,
      loop = true }
    canvas:opacity(self.scene.effects)
    canvas:particles(embers, w / 2, h, self.mood.drift + 5)
  end,
})

---@type luamino.SceneDefinition
return {
  kind = "scene",
  title = "Furnace",
  description = "An arcade board of hot iron, under a black sun.",
  extends = "cabinet",
  components = components,
}
