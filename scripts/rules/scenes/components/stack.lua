--- The stack, the ghost and the falling piece, with the rows above the well.

---@type luamino.Component
return {
  order = 50,
  anchor = "well",
  depends = function(self)
    local view = self.board.view
    return view.rows, view.piece, view.styles, view.stack_opacity, self.board.dim
  end,
  draw = function(self, canvas)
    local well, board = self.box, self.board
    local bottom = well.y + well.h + 12
    canvas:clip(well.x - well.cell, well.ceiling, well.w + 2 * well.cell, bottom - well.ceiling)
    canvas:opacity(1 - board.dim)
    local view = board.view ---@type table
    -- The first player of a well shows the stack for all.
    if board.lane > 1 then
      view = { width = view.width, height = view.height, rows = {}, piece = view.piece }
    end
    canvas:board(view, well.x, well.y, well.cell, self.look)
  end,
}
