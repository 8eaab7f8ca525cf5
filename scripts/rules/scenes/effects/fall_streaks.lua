--- Cells that fall in a cascade leave a short streak above them.

local MOST_MOVES = 24

---@type luamino.Component
return {
  order = 40,
  anchor = "well",
  on = "cells_fall",
  seconds = 0.12,
  detail = 0.5,
  event = function(self, event)
    self.latest = event
    return #event.moves <= 4 * MOST_MOVES
  end,
  draw = function(self, canvas, event, age)
    if event ~= self.latest then return end
    local size, view, drawn = self.box.cell, self.board.view, 0
    for _, move in ipairs(event.moves) do
      local row, above = view.rows[move[2] + 1], view.rows[move[2] + 2]
      local style = row and view.styles[row[move[1] + 1]]
      if
        style
        and move[2] < view.height - 1
        and (not above or above[move[1] + 1] == 0)
        and drawn < MOST_MOVES
      then
        local x, y = self.board:position(move[1] + 0.15, move[2])
        local color = canvas:fade(style.color, 0.4 * (1 - age) * self.scene.effects)
        canvas:rect(x, y - size, 0.7 * size, 1.4 * size, canvas:fade(color, 0), { bottom = color })
        drawn = drawn + 1
      end
    end
  end,
}
