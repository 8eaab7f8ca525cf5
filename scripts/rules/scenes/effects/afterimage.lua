--- A slow screen: where the piece has been stays faintly dark for a moment.
local SECONDS, MOST_TRACES, MOST_CELLS = 0.22, 6, 16

---@type luamino.Component
return {
  order = 44,
  anchor = "well",
  color = "text",
  start = function(self)
    self.traces = {}
  end,
  update = function(self)
    local piece, now, traces = self.board.view.piece, self.scene.seconds, self.traces
    if piece ~= self.piece and self.piece and #self.piece.cells <= MOST_CELLS then
      table.insert(traces, { cells = self.piece.cells, left_at = now })
    end
    while traces[1] and (#traces > MOST_TRACES or now - traces[1].left_at >= SECONDS) do
      table.remove(traces, 1)
    end
    self.piece, self.hidden = piece, not traces[1] or self.scene.effects == 0
  end,
  draw = function(self, canvas)
    local scene, well = self.scene, self.box
    for _, trace in ipairs(self.traces) do
      local color = canvas:fade(
        self.color,
        0.4 * scene.effects * (1 - (scene.seconds - trace.left_at) / SECONDS)
      )
      for _, cell in ipairs(trace.cells) do
        local x, y = self.board:position(cell[1], cell[2])
        if y >= well.ceiling then canvas:rect(x, y, well.cell, well.cell, color) end
      end
    end
    scene:animate()
  end,
}
