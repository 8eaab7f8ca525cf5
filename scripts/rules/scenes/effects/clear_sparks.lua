--- Sparks fly from both ends of each cleared row.

---@type luamino.Component
return {
  order = 40,
  anchor = "well",
  on = "clear",
  seconds = 0.45,
  detail = 0.25,
  event = function(_, event)
    return event.rows[1] ~= nil
  end,
  draw = function(self, canvas, event, age)
    local well, rows = self.box, event.rows
    local _, top = self.board:position(0, math.max(rows[1], rows[#rows]))
    local height = (math.abs(rows[#rows] - rows[1]) + 1) * well.cell
    local burst = {
      count = 4 * math.min(#rows, 8),
      life = self.seconds,
      size = 0.36 * well.cell,
      end_size = 0,
      color = #rows >= 4 and "accent" or "text",
      speed = 18 * well.cell,
      drag = 7,
      spread = 1,
      height = height,
    }
    canvas:opacity(self.scene.effects)
    for side = 0, 1 do
      burst.direction = (side - 0.5) * math.pi
      canvas:particles(burst, well.x + side * well.w, top + height / 2, age * self.seconds, side)
    end
  end,
}
