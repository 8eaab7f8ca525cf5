--- Counts the back-to-back clears, for as long as their chain lasts.

---@type luamino.Component
return {
  order = 20,
  anchor = "back_to_back",
  color = "accent",
  update = function(self)
    self.hidden = (self.board.view.back_to_back_count or 0) == 0
  end,
  depends = function(self)
    return self.board.view.back_to_back_count
  end,
  draw = function(self, canvas)
    local box, text = self.box, "B2B ×" .. self.board.view.back_to_back_count
    local layout = { font = "heading", align = "right", width = box.w }
    canvas:text(text, box.x + box.w - 2, box.y + box.h / 2, 0.62 * box.h, self.color, layout)
  end,
}
