--- A bar below the well, which shrinks as a resting piece's lock delay runs out.

---@type luamino.Component
return {
  order = 52,
  anchor = "well",
  color = "accent",
  update = function(self)
    local piece = self.board.view.piece
    self.hidden = not (piece and piece.lock)
  end,
  draw = function(self, canvas)
    local well = self.box
    local width = well.w * (1 - math.max(0, math.min(1, self.board.view.piece.lock)))
    canvas:rect(well.x + (well.w - width) / 2, well.y + well.h + 6, width, 3, self.color, 2)
  end,
}
