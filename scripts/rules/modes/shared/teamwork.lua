--- How the bot judges a well that it shares: tidy, with its piece on its own side and out from
--- under its partners'.

---@param bits integer
---@return integer
local function count(bits)
  local ones = 0
  while bits ~= 0 do
    bits, ones = bits & bits - 1, ones + 1
  end
  return ones
end

--- The edges between filled and empty cells, the buried cells, and the depth of shafts.
---@param board luamino.Board
---@return number
local function untidiness(board)
  local width = board:size()
  local full, wall = (1 << width) - 1, 1 << width - 1
  local cost, roof, above, shafts = 0, 0, 0, 0
  for y = board:height() - 1, 0, -1 do
    local row = board:row(y)
    local left, right = row << 1 | 1, row >> 1 | wall
    local narrow = left & right & ~row & full
    cost = cost + 3 * (count((row ~ left) & full) + (row & wall == 0 and 1 or 0) - 2)
    cost = cost + 9 * count(row ~ above) + 8 * count(roof & ~row)
    cost = cost + 2 * count(narrow) + 5 * count(narrow & shafts)
    roof, above, shafts = roof | row, row, narrow
  end
  return cost + 9 * count(above ~ full)
end

---@param piece luamino.Piece
---@return number from its left edge
---@return number to its right edge
local function span(piece)
  local left, _, wide = piece.shape:bounds(piece.state)
  return piece.x + left, piece.x + left + wide
end

---@param game luamino.Game
---@return number
return function(game)
  local lock, width = game.last_lock, game.board:size()
  local worth = -untidiness(game.board)
  if not lock then return worth end
  local from, to = span(lock.piece)
  local share, middle = width / (#game.partners + 1), (from + to) / 2
  local trespass = math.max(0, math.abs(middle - (game.lane - 0.5) * share) - share / 2)
  for _, partner in ipairs(game.partners) do
    if partner.piece then
      local its_from, its_to = span(partner.piece)
      if from < its_to and its_from < to then worth = worth - 6 end
    end
  end
  return worth + 4 * lock.lines - 5 * lock.row - 3 * trespass
end
