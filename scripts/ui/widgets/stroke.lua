--- Calls `visit` for each cell on the line between two, so that a quick drag leaves no gaps.
---@param from luamino.Point
---@param to luamino.Point
---@param visit fun(x: integer, y: integer)
return function(from, to, visit)
  local dx, dy = to[1] - from[1], to[2] - from[2]
  local steps = math.max(math.abs(dx), math.abs(dy), 1)
  for step = 0, steps do
    visit(
      math.floor(from[1] + dx * step / steps + 0.5),
      math.floor(from[2] + dy * step / steps + 0.5)
    )
  end
end
