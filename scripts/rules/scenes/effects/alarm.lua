--- Near the top, counting the garbage that waits, the well's rim throbs on the beat and embers
--- fall through it.
local mood = require("shared.mood")

---@type luamino.Component
return {
  order = 12,
  anchor = "well",
  color = "danger",
  danger = 0,
  update = function(self)
    local scene, wanted = self.scene, mood.danger(self.board)
    self.danger = mood.approach(self.danger, wanted, math.min(scene.elapsed, 0.1) * 2)
    self.hidden = self.danger == 0 or scene.effects == 0 or self.board.lane > 1
    if not self.hidden and self.danger ~= wanted then scene:animate() end
  end,
  draw = function(self, canvas)
    local scene, well, unit = self.scene, self.box, self.board.unit
    local now, width = mood.of(scene), 1.3 * unit
    local glow = canvas:fade(self.color, 0.2 + 0.18 * now.pulse)
    local clear = canvas:fade(glow, 0)
    canvas:opacity(self.danger * scene.effects)
    canvas:rect(well.x - width, well.y, width, well.h, clear, { right = glow })
    canvas:rect(well.x + well.w, well.y, width, well.h, glow, { right = clear })
    canvas:rect(well.x - 3, well.y - 1, well.w + 6, well.h + 4, self.color, { outline = 2 })
    if scene.detail < 0.5 or scene.theme.calm then return end
    local embers = { count = 24, life = 1.6, size = 0.16 * unit, color = self.color, loop = true }
    embers.width, embers.speed, embers.direction, embers.spread = well.w, 5 * unit, math.pi, 0.3
    canvas:particles(embers, well.x + well.w / 2, well.y, now.clock)
  end,
}
