--- A bar beside the well, a cell high for each waiting row. Those that may rise now are solid.

---@type luamino.Component
return {
  order = 75,
  anchor = "garbage",
  color = "surface",
  ready_color = "danger",
  waiting_color = "accent",
  depends = function(self)
    return self.board.standing
  end,
  draw = function(self, canvas)
    local box, standing, rows = self.box, self.board.standing, self.board.view.height
    if not standing then return end
    local cell = box.h / rows
    local gap = cell > 6 and 1 or 0
    if self.color then canvas:rect(box.x, box.y, box.w, box.h, self.color) end
    for row = 1, math.min(standing.incoming, rows) do
      local color = row <= standing.ready and self.ready_color
        or canvas:fade(self.waiting_color, 0.6)
      canvas:rect(box.x, box.y + box.h - row * cell + gap, box.w, cell - gap, color)
    end
  end,
}
