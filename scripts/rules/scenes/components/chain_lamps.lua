--- A ladder of lamps beside the well. One more lights at each link of a chain, each warmer than the
--- last, and they go out together when it is over.
local LAMPS, HELD, FADE = 10, 1.4, 0.5

---@type luamino.Component
return {
  order = 22,
  anchor = "right",
  color = "#7df0c0",
  last_color = "#ff5f7e",
  chain = 0,
  lit_at = -math.huge,
  event = function(self, event)
    if event.type ~= "cells_pop" then return end
    self.chain, self.lit_at = math.min(event.chain or 1, LAMPS), self.scene.seconds
  end,
  update = function(self)
    self.hidden = self.scene.seconds - self.lit_at >= HELD + FADE
      or self.chain < 2
      or self.board.lane > 1
  end,
  draw = function(self, canvas)
    local well, unit, age =
      self.board.anchors.well, self.board.unit, self.scene.seconds - self.lit_at
    ---@cast well luamino.Anchor
    local x, pitch = (well.x + well.w + self.box.x) / 2, well.h / LAMPS
    canvas:opacity(math.min(1, (HELD + FADE - age) / FADE))
    for lamp = 1, self.chain do
      local y, color =
        well.y + well.h - (lamp - 0.5) * pitch,
        canvas:mix(self.color, self.last_color, lamp / 7 < 1 and lamp / 7 or 1)
      local swell = lamp == self.chain and math.max(0, 1 - 4 * age) * self.scene.effects or 0
      local radius = (0.36 + 0.2 * swell) * unit
      canvas:circle(x, y, radius, color, { glow = 0.15 * unit })
      canvas:text(lamp, x, y, 0.5 * unit, "#101018", { font = "heading", align = "center" })
    end
    self.scene:animate()
  end,
}
