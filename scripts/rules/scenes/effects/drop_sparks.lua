--- A hard drop strikes sparks where it lands, and leaves motes hanging along its path.

---@type luamino.Component
return {
  order = 40,
  anchor = "well",
  on = "drop",
  seconds = 0.5,
  detail = 0.5,
  event = function(_, event)
    return event.kind == "hard" and event.cells[1] ~= nil
  end,
  draw = function(self, canvas, event, age)
    local size, left, right, low = self.box.cell, math.huge, -math.huge, math.huge
    for _, cell in ipairs(event.cells) do
      left, right, low =
        math.min(left, cell[1]), math.max(right, cell[1] + 1), math.min(low, cell[2])
    end
    local x, y = self.board:position((left + right) / 2, low - 1)
    local width, scale = (right - left) * size, self.board.view.scale or 1
    local rows = math.min(event.rows // scale, 10)
    size = size * scale
    local seconds, path = age * self.seconds, rows * size
    local burst =
      { count = 14, life = 0.4, size = 0.13 * size, shape = "spark", color = event.color }
    burst.width, burst.speed, burst.spread = width, 24 * size, 2.9
    burst.drag, burst.gravity = 6, 16 * size
    canvas:opacity(self.scene.effects)
    canvas:particles(burst, x, y - 0.2 * size, seconds, event.time)
    burst.count, burst.life, burst.shape = rows, self.seconds, "square"
    burst.height, burst.speed, burst.spread, burst.gravity, burst.drag = path, 5 * size, 0, 0, 2
    canvas:particles(burst, x, y - size - path / 2, seconds, event.time)
  end,
}
