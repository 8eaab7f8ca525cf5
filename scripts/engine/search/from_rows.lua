local core = require("luamino.core")

--- A bitboard from rows of bits, as they cross between states. What lies outside it is left out.
---@param rows integer[]
---@param width integer
---@param height integer
---@return luamino.Bitboard
return function(rows, width, height)
  local bitboard = core.bitboard(width, height)
  for y = 0, math.min(#rows, height) - 1 do
    bitboard:set_row(y, rows[y + 1] & ~(-1 << width))
  end
  return bitboard
end
