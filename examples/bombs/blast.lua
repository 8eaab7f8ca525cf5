local RADIUS = 2.1

--- Empties the cells around each center. A bomb among them becomes another center.
---@param board luamino.Board
---@param centers [number, number][] gains the bombs that are set off
---@param bomb integer the value of a bomb's cell
---@return integer destroyed
return function(board, centers, bomb)
  local destroyed = 0
  for _, center in ipairs(centers) do
    local cx, cy = center[1], center[2]
    for y = math.ceil(cy - RADIUS), math.floor(cy + RADIUS) do
      for x = math.ceil(cx - RADIUS), math.floor(cx + RADIUS) do
        local value = board:get(x, y) or 0
        if value ~= 0 and (x - cx) ^ 2 + (y - cy) ^ 2 <= RADIUS ^ 2 then
          board:set(x, y, 0)
          destroyed = destroyed + 1
          if value == bomb then table.insert(centers, { x, y }) end
        end
      end
    end
  end
  return destroyed
end
