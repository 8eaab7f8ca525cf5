--- A small board bursts when its player is put out, and says so if that was the player's doing.
local ease = require("shared.ease")

---@type luamino.Component
return {
  order = 93,
  small = true,
  anchor = "well",
  on = "finish",
  seconds = 1.2,
  color = "danger",
  own_color = "accent",
  event = function(_, event)
    return event.status == "lost"
  end,
  draw = function(self, canvas, event, age)
    local well, is_ours = self.box, self.board.standing.knocked_out_by == self.scene.seat
    local x, y = well.x + well.w / 2, well.y + well.h / 2
    local color, size = is_ours and self.own_color or self.color, math.min(well.w, 90)
    local shards = { count = is_ours and 40 or 14, life = 0.9, size = 0.12 * size, end_size = 0 }
    shards.color, shards.speed, shards.drag, shards.spin = color, (is_ours and 7 or 3) * size, 4, 6
    canvas:particles(shards, x, y, age * self.seconds, event.time)
    canvas:rect(well.x, well.y, well.w, well.h, canvas:fade(color, 0.5 * (1 - ease.out(age))))
    if not is_ours then return end
    canvas:opacity(ease.hold(age, 0.05, 0.7))
    local layout = { font = "heading", align = "center" }
    canvas:text("K.O.", x, y - 0.6 * size * ease.out(age), 0.7 * size, color, layout)
  end,
}
