--- The least and greatest x and y of some cells.
---@param cells luamino.ViewCell[]
---@return number left, number bottom, number right, number top
return function(cells)
  local left, bottom, right, top = math.huge, math.huge, -math.huge, -math.huge
  for _, cell in ipairs(cells) do
    local x, y = cell[1], cell[2]
    left, right = x < left and x or left, x > right and x or right
    bottom, top = y < bottom and y or bottom, y > top and y or top
  end
  return left, bottom, right, top
end
