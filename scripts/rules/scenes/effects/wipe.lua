--- While the game waits on cleared rows, their tiles go two at a time from the middle outwards.
local tiles = require("shared.tiles")

---@type luamino.Component
return {
  order = 45,
  anchor = "well",
  on = "clear",
  seconds = 0.3,
  rows = {},
  -- The cleared cells have left the view, so they come from the frame before.
  update = function(self)
    local view = self.board.view
    self.rows = view.rows
    self.cell = view.piece and view.piece.cells[1] and view.piece.cells[1][3] or self.cell
  end,
  event = function(self, event)
    event.wiped, event.filler = self.rows, self.cell
    return self.cell ~= nil and #event.rows * self.board.view.width <= 100
  end,
  draw = function(self, canvas, event, age)
    local board, view = self.board, self.board.view
    if not view.clearing or view.stack_opacity == 0 then return end
    local gone = math.floor(age * view.width / 2)
    for _, y in ipairs(event.rows) do
      for x = 0, view.width - 1 do
        if math.abs(x + 0.5 - view.width / 2) > gone then
          local cell, left, top = (event.wiped[y + 1] or {})[x + 1] or 0, board:position(x, y)
          tiles.cell(board, canvas, cell ~= 0 and cell or event.filler, left, top, self.box.cell)
        end
      end
    end
  end,
}
