--- Pieces a second, keys a piece and attack a minute.
local card = require("shared.card")

local VALUE = { font = "bold", align = "right" }

---@type luamino.Component
return {
  order = 20,
  anchor = "rates",
  color = "text",
  caption_color = "muted",
  depends = function(self)
    return self.board.rates
  end,
  draw = function(self, canvas)
    local box, unit, rates = self.box, self.board.unit, self.board.rates
    for index, rate in ipairs(rates) do
      local y = box.y + (index - 0.5) * box.h / #rates
      card.caption(self, canvas, rate[1], box.x + 0.1 * unit, y, unit, "left")
      canvas:text(rate[2], box.x + box.w - 0.1 * unit, y, 0.58 * unit, self.color, VALUE)
    end
  end,
}
