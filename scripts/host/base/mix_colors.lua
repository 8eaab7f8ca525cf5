--- Goes from one colour towards another. Both are 0xRRGGBB, or both 0xRRGGBBAA.
---@param from integer
---@param to integer
---@param part number from 0 to 1
---@return integer
return function(from, to, part)
  local mixed = 0
  for shift = 0, 24, 8 do
    local a, b = from >> shift & 255, to >> shift & 255
    mixed = mixed | math.floor(a + (b - a) * part + 0.5) << shift
  end
  return mixed
end
