--- The held piece, which is grey until it can be swapped again.
local card = require("shared.card")

---@type luamino.Component
return {
  order = 20,
  anchor = "hold",
  caption = "Hold",
  caption_color = "muted",
  color = "surface",
  depends = function(self)
    return self.board.view.hold, self.board.view.hold_used
  end,
  draw = function(self, canvas)
    local view = self.board.view
    if not view.has_hold then return end
    card.draw(self, canvas, { view.hold }, view.hold_used and { color = "gray" } or nil)
  end,
}
