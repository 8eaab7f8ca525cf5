--- Makes a perfect-clear position by playing backwards: from full rows it takes out one piece after
--- another. Each is one that could have been steered there, so putting them back is a solution.

local LINES, ATTEMPTS = 4, 12

--- The covered cells that there may be on the way, so that some solutions need a tuck or a spin.
--- That often leads nowhere, so only the first attempts allow any.
local MOST_HOLES, BOLD_ATTEMPTS = 2, 3

--- An exact search is slow if the rotation system has logic of its own, so a position gets few.
local MOST_SEARCHES = 80
local searches = 0

--- A piece of the solution. Its cells' rows are those of the position, before any is cleared.
---@class luamino.Carved
---@field type luamino.PieceType
---@field state integer
---@field x integer
---@field y integer
---@field cells luamino.Point[]

--- The stack that a player would see, which has no full rows.
---@param game luamino.Game
---@param gaps integer[] the empty cells of each row as bits; row y is item y + 1
---@return luamino.Bitboard
---@return table<integer, integer> heights where each row that is not full has come to
local function stack_of(game, gaps)
  local width, rows = game.board:size()
  local stack, heights, y = luamino.bitboard(width, rows), {}, 0
  for i, gap in ipairs(gaps) do
    if gap ~= 0 then
      stack:set_row(y, ~gap & ~(-1 << width))
      heights[i - 1], y = y, y + 1
    end
  end
  return stack, heights
end

--- The gaps with a piece taken out. Nil if its cells are not all filled, it does not touch the
--- gaps that there are, it leaves too many holes, or it could not be brought there.
---@param game luamino.Game
---@param gaps integer[]
---@param piece luamino.Carved
---@param is_first boolean
---@param most_holes integer
---@return integer[]?
local function without(game, gaps, piece, is_first, most_holes)
  local wider, touches = table.move(gaps, 1, #gaps, 1, {}), is_first
  for _, cell in ipairs(piece.cells) do
    local bit, i = 1 << cell[1], cell[2] + 1
    if gaps[i] & bit ~= 0 then return nil end
    -- A cascade would shift the gaps, so then no row may clear before the last piece.
    if game.vars.cascades and gaps[i] == 0 and not is_first then return nil end
    local beside = gaps[i] << 1 | gaps[i] >> 1 | (gaps[i - 1] or 0) | (gaps[i + 1] or 0)
    wider[i], touches = wider[i] | bit, touches or beside & bit ~= 0
  end
  if not touches then return nil end
  local stack, heights = stack_of(game, wider)
  local mover, row = game:mover(piece.type.name), piece.cells[1][2]
  if select(2, stack:measure()) > most_holes then return nil end
  local wanted = mover:pack(piece.state, piece.x, piece.y - row + heights[row])
  if not mover:inputs(stack, wanted, { quick = true }) then return nil end
  searches = searches + 1
  return mover:inputs(stack, wanted) and wider or nil
end

--- Every way in which a piece can lie within the rows.
---@param type luamino.PieceType
---@param columns integer
---@param rows integer
---@return integer[][] poses each a state, x and y
local function poses_of(type, columns, rows)
  local poses = {}
  for state = 0, type.shape:states() - 1 do
    local left, bottom, width, height = type.shape:bounds(state)
    for x = 0, columns - width do
      for y = 0, rows - height, type.scale do
        poses[#poses + 1] = { state, x - left, y - bottom }
      end
    end
  end
  return poses
end

--- Takes out up to `count` pieces, each of another type, as a bag would deal them.
---@param game luamino.Game
---@param count integer
---@param most_holes integer on the way; the last piece leaves none
---@return integer[] gaps
---@return luamino.Carved[] solution
local function attempt(game, count, most_holes)
  local random, gaps, solution = game:random("positions"), {}, {}
  for i = 1, math.min(LINES * game.settings.scale, game.settings.board.height) do
    gaps[i] = 0
  end
  local types = table.move(game.types, 1, #game.types, 1, {})
  for _ = 1, math.min(#types, 2 * count) do
    if #solution == count then break end
    local type = table.remove(types, random:integer(1, #types))
    local poses = poses_of(type, game.settings.board.width, #gaps)
    while poses[1] and searches < MOST_SEARCHES do
      local state, x, y = table.unpack(table.remove(poses, random:integer(1, #poses)))
      local cells = type.shape:cells(state, x, y)
      local piece = { type = type, state = state, x = x, y = y, cells = cells }
      local holes = #solution + 1 < count and most_holes or 0
      local wider = without(game, gaps, piece, not solution[1], holes)
      if wider then
        gaps = wider
        table.insert(solution, 1, piece)
        break
      end
    end
  end
  return gaps, solution
end

--- A position of `count` pieces with no overhang, or the nearest to that which was found.
---@param game luamino.Game
---@param count integer
---@return luamino.Bitboard stack
---@return luamino.Carved[] solution in the order of play; empty if no piece fits the rows
return function(game, count)
  local best_gaps, best_solution = {}, {}
  searches = 0
  for i = 1, ATTEMPTS do
    local gaps, solution = attempt(game, count, i <= BOLD_ATTEMPTS and MOST_HOLES or 0)
    if #solution > #best_solution then
      best_gaps, best_solution = gaps, solution
    end
    if #solution == count or searches == MOST_SEARCHES then break end
  end
  local stack, heights = stack_of(game, best_gaps)
  for _, piece in ipairs(best_solution) do
    for _, cell in ipairs(piece.cells) do
      cell[2] = heights[cell[2]]
    end
  end
  return stack, best_solution
end
