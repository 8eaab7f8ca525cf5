--- Sparks fly from both ends of each cleared row.

---@type luamino.Component
return {
  order = 40,
  anchor = "well",
  on = "clear",
  seconds = 0.45,
  detail = 0.25,
  event = function(self)
    return not self.board.is_small
  end,
  draw = function(self, canvas, event, age)
    local well = self.box
    local eased, size = 1 - (1 - age) ^ 3, well.cell * 0.3 * (1 - age)
    local color =
      canvas:fade(#event.rows >= 4 and "accent" or "text", (1 - age) * self.scene.effects)
    for index = 1, math.min(#event.rows, 8) do
      local row = event.rows[index]
      local _, y = self.board:place(0, row)
      for spark = 1, 8 do
        local scatter, side = (spark * 0.618 + row * 0.37) % 1, spark % 2
        local x = well.x + side * well.w + (side * 2 - 1) * eased * well.cell * (0.4 + 2 * scatter)
        local rise = ((spark * 0.29 + row * 0.71) % 1 - 0.7) * 2 * eased + 0.5
        canvas:rect(x - size / 2, y + rise * well.cell - size / 2, size, size, color, size / 4)
      end
    end
  end,
}
