--- A streak above a piece that was hard dropped, in its colour.

---@type luamino.Component
return {
  order = 40,
  anchor = "well",
  on = "drop",
  seconds = 0.22,
  event = function(_, event)
    return event.kind == "hard" and event.rows >= 2
  end,
  draw = function(self, canvas, event, age)
    local well, tops = self.box, {}
    for _, cell in ipairs(event.cells) do
      tops[cell[1]] = math.max(tops[cell[1]] or cell[2], cell[2])
    end
    local color = canvas:fade(event.color, 0.3 * (1 - age) * self.scene.effects)
    local clear, style = canvas:fade(color, 0), { bottom = color }
    for column, row in pairs(tops) do
      local x, y = self.board:position(column, row)
      local length = math.min(math.min(event.rows, 9) * well.cell * (1 - age / 2), y - well.y)
      if length > 0 then canvas:rect(x, y - length, well.cell, length, clear, style) end
    end
  end,
}
