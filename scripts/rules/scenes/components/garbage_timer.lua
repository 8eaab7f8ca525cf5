--- Lays over the garbage bar when each attack will be ready, as a fill that climbs it, and the
--- number of rows that wait.

---@type luamino.Component
return {
  order = 76,
  anchor = "garbage",
  color = "danger",
  waiting_color = "accent",
  update = function(self)
    local standing = self.board.standing
    self.hidden = not standing or standing.incoming == 0
  end,
  draw = function(self, canvas)
    local box, board = self.box, self.board
    local standing, view, unit = board.standing, board.view, board.unit ---@cast standing -nil
    local cell, foot, row = box.h / view.height, box.y + box.h, 0
    for _, attack in ipairs(standing.attacks or {}) do
      local rows = math.min(attack.rows, view.height - row)
      if rows <= 0 then break end
      local left = attack.ready_at and (attack.ready_at - view.time) / math.max(1, attack.delay)
        or 1
      local height = rows * cell * (1 - math.min(1, left))
      if left > 0 then canvas:rect(box.x, foot - row * cell - height, box.w, height, self.color) end
      row = row + rows
      canvas:rect(box.x - 2, foot - row * cell - 1, box.w + 4, 2, "text")
    end
    local x = box.x + box.w / 2 - 0.12 * unit
    local y = foot - math.min(standing.incoming, view.height) * cell - 0.7 * unit
    canvas:circle(x, y, 0.52 * unit, standing.ready > 0 and self.color or self.waiting_color)
    local layout = { font = "heading", align = "center", width = 0.95 * unit }
    canvas:text(standing.incoming, x, y, 0.66 * unit, "background", layout)
  end,
}
