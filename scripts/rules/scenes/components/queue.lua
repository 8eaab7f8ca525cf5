--- The next pieces: downwards in a tall box, and across in a wide one.
local card = require("shared.card")

---@type luamino.Component
return {
  order = 20,
  anchor = "queue",
  caption = "Next",
  caption_color = "muted",
  color = "surface",
  depends = function(self)
    return self.board.view.next
  end,
  draw = function(self, canvas)
    local pieces = self.board.view.next
    if pieces[1] then card.draw(self, canvas, pieces) end
  end,
}
