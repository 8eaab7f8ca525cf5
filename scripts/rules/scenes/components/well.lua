--- The empty well: its back, its grid and its rim, which reddens as the stack nears the top.

---@type luamino.Component
return {
  order = 10,
  anchor = "well",
  color = "well",
  grid_color = "grid",
  rim_color = "line",
  danger_color = "danger",
  depends = function(self)
    return self.board.danger, self.board.dim
  end,
  draw = function(self, canvas)
    local well, scene, board = self.box, self.scene, self.board
    if board.lane > 1 then return end
    local pixel = math.max(scene:snap(0.7), scene.pixel)
    local danger = self.danger_color and board.danger or 0
    if self.color then canvas:rect(well.x, well.y, well.w, well.h, self.color) end
    if self.grid_color and scene.settings.grid and well.cell >= 6 * pixel then
      local empty = { width = board.view.width, height = board.view.height, rows = {} }
      local grid = canvas:fade(self.grid_color, 1 - board.dim)
      canvas:board(empty, well.x, well.y, well.cell, { grid = grid })
    end
    if danger > 0 then
      local glow, height =
        canvas:fade(self.danger_color, 0.22 * danger * (1 - board.dim)),
        math.min(well.h, well.cell * 4 * (board.view.scale or 1))
      canvas:rect(well.x, well.y, well.w, height, glow, { bottom = canvas:fade(glow, 0) })
    end
    if not self.rim_color then return end
    local edge = danger > 0 and canvas:mix(self.rim_color, self.danger_color, danger)
      or self.rim_color
    local rim = scene:snap(math.max(2, pixel))
    canvas:rect(well.x - rim - pixel, well.y, rim, well.h + rim, edge)
    canvas:rect(well.x + well.w, well.y, rim, well.h + rim, edge)
    canvas:rect(well.x - pixel, well.y + well.h, well.w + pixel, rim, edge)
  end,
}
