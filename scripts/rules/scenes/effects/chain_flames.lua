--- While a back-to-back chain or a run of clears lasts, the sides of the well burn. The flames
--- climb with each link, and change colour as the chain grows long.
local mood = require("shared.mood")

local FULL = 8

---@type luamino.Component
return {
  order = 12,
  anchor = "well",
  colors = { "accent", "orange", "cyan", "purple" },
  height = 0,
  update = function(self)
    local scene, view = self.scene, self.board.view
    local links = view.back_to_back and (view.back_to_back_count or 0) + 1 or 0
    local is_over = view.status ~= "playing" or (self.board.standing or {}).outcome
    links = not is_over and math.max(links, view.combo) or 0
    if links > 0 then self.color = self.colors[math.min(#self.colors, links // 3 + 1)] end
    local wanted = math.min(1, links / FULL)
    self.height = mood.approach(self.height, wanted, math.min(scene.elapsed, 0.1) * 1.2)
    self.hidden = self.height == 0 or scene.effects == 0
    if not self.hidden and self.height ~= wanted then scene:animate() end
  end,
  draw = function(self, canvas)
    local scene, well, unit = self.scene, self.box, self.board.unit
    local now, height, foot = mood.of(scene), well.h * self.height ^ 0.7, well.y + well.h
    local glow = canvas:fade(self.color, 0.3 + 0.2 * now.pulse)
    local clear, bright, soft =
      canvas:fade(self.color, 0), { bottom = self.color }, { bottom = glow }
    local flames =
      { count = 8 + 30 * self.height // 1, life = 1.3, size = 0.26 * unit, end_size = 0 }
    flames.color, flames.loop, flames.speed, flames.spread = self.color, true, 4.5 * unit, 0.2
    flames.width, flames.height, flames.spin = 0.3 * unit, 0.8 * height, 3
    canvas:opacity(scene.effects)
    for side = -1, 1, 2 do
      local x = well.x + well.w / 2 + side * (well.w / 2 + 2)
      canvas:rect(x + (side - 1) * 0.15 * unit, foot - height, 0.3 * unit, height, clear, soft)
      canvas:rect(x - 2, foot - height, 4, height, clear, bright)
      if scene.detail >= 0.5 and not scene.theme.calm then
        canvas:particles(flames, x + side * 0.25 * unit, foot - 0.4 * height, now.clock, side + 1)
      end
    end
    canvas:rect(well.x - 4, foot, well.w + 8, 3, canvas:fade(self.color, self.height * FULL))
  end,
}
