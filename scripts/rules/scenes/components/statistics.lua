--- How many of each piece have locked, under the queue. It starts again after a rewind.
local card = require("shared.card")
local panels = require("shared.panels")

local MOST_KINDS = 7

---@type luamino.Component
return {
  order = 20,
  anchor = "queue",
  color = "text",
  caption_color = "muted",
  start = function(self)
    self.shapes, self.counts, self.names, self.total = {}, {}, {}, 0
  end,
  event = function(self, event)
    if event.type == "round" or event.type == "jump" then
      self.counts, self.total = {}, 0
    elseif event.type == "lock" and event.piece then
      self.counts[event.piece], self.total = (self.counts[event.piece] or 0) + 1, self.total + 1
    end
  end,
  update = function(self)
    local view = self.board.view
    for _, piece in ipairs({ view.next[1] or view.piece, view.next[1] and view.piece }) do
      if not self.shapes[piece.name] and #self.names < MOST_KINDS then
        self.shapes[piece.name] = piece
        table.insert(self.names, piece.name)
        table.sort(self.names)
      end
    end
  end,
  depends = function(self)
    return self.total, #self.names, #self.board.view.next
  end,
  draw = function(self, canvas)
    local box, unit = panels.spare(self.board, 8), self.board.unit
    if not box then return end
    card.caption(self, canvas, "Pieces", box.x + 0.45 * unit, box.y + 0.4 * unit, unit, "left")
    local pitch = math.min(1.4 * unit, (box.h - 1.2 * unit) / MOST_KINDS)
    for index, name in ipairs(self.names) do
      local y, count = box.y + unit + (index - 1) * pitch, ("%03d"):format(self.counts[name] or 0)
      canvas:piece(self.shapes[name], box.x + 0.3 * unit, y, 2.2 * unit, pitch, 0.54 * unit)
      canvas:text(
        count,
        box.x + box.w - 0.45 * unit,
        y + pitch / 2,
        0.8 * unit,
        self.color,
        { align = "right" }
      )
    end
  end,
}
