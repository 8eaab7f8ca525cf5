--- What the bot needs for a game in which a cursor two cells wide swaps tiles: moves worth trying,
--- and a judgement of what they set off.
local swap_planning = {}

local MOST_MATCHES, FEWEST_TILES, SWAP_WAIT = 14, 38, 5

---@alias luamino.SwapFind fun(game: nil, board: luamino.Board): luamino.Point[][], luamino.Point[]
---@alias luamino.SwapPoints fun(tiles: integer, chain: integer): integer
--- A row, and the columns from which and to which a tile of it is carried.
---@alias luamino.Drag [integer, integer, integer]

--- Plays out all that would pop on a board if it were left alone.
---@param board luamino.Board
---@param find luamino.SwapFind
---@param points luamino.SwapPoints
---@return integer points
---@return integer chain
local function cascade(board, find, points)
  local total, chain = 0, 0
  repeat
    local runs, others = find(nil, board)
    if runs[1] then
      chain = chain + 1
      total = total + points(#board:clear(runs), chain) + 20 * #board:clear(others)
    end
  until board:settle({ fall = "linked" }) == 0
  return total, chain
end

--- The presses that make some drags, starting where the cursor is.
---@param cursor { x: integer, y: integer }
---@param drags luamino.Drag[]
---@return luamino.OfferedMove
local function presses(cursor, drags)
  local move, x, y = {}, cursor.x, cursor.y
  local function add(action, count)
    for _ = 1, count do
      move[#move + 1] = action
    end
  end
  for _, drag in ipairs(drags) do
    local row, from, to = table.unpack(drag)
    local side = to > from and 1 or -1
    for column = from, to - side, side do
      local left = math.min(column, column + side)
      add(SWAP_WAIT, move[1] and 1 or 0)
      add(row > y and "up" or "down", math.abs(row - y))
      add(left > x and "right" or "left", math.abs(left - x))
      add("swap", 1)
      x, y = left, row
    end
  end
  return move
end

--- The rows within reach, where an empty place is 0 and what cannot be swapped is nil.
---@param game luamino.Game
---@param is_tile table<integer, true?>
---@return table<integer, integer?>[]
local function grid_of(game, is_tile)
  local board, grid = game.board, {}
  for y = 1, math.min(board:height(), game.settings.board.height) - 1 do
    grid[y] = {}
    for x, value in ipairs(board:values(y)) do
      if value == 0 or is_tile[value] then grid[y][x - 1] = value end
    end
  end
  return grid
end

--- The column of the first tile of a colour on one side of a place, if it can be carried there.
---@param grid table<integer, integer?>[]
---@param x integer
---@param y integer
---@param tile integer
---@param side integer
---@return integer?
local function source(grid, x, y, tile, side)
  local row, below = grid[y] or {}, grid[y - 1] or {}
  while row[x] and row[x] ~= tile and below[x] ~= 0 do
    x = x + side
  end
  return row[x] == tile and x or nil
end

--- Ways to bring tiles of its colour beside, or above and below, the tile at a place.
---@param grid table<integer, integer?>[]
---@param x integer
---@param y integer
---@param offer fun(drags: luamino.Drag[])
local function line_up(grid, x, y, offer)
  local tile = grid[y][x] --[[@as integer]]
  local left, right = source(grid, x - 1, y, tile, -1), source(grid, x + 1, y, tile, 1)
  if left and right then offer({ { y, left, x - 1 }, { y, right, x + 1 } }) end
  local function fetch(row)
    local a, b = source(grid, x, row, tile, -1), source(grid, x, row, tile, 1)
    local from = a and b and (x - a <= b - x and a or b) or a or b
    return from and { row, from, x }
  end
  local below, above = fetch(y - 1), fetch(y + 1)
  local under, over = below and fetch(y - 2), above and fetch(y + 2)
  if below and above then offer({ above, below }) end
  if over then offer({ over, above }) end
  if under then offer({ under, below }) end
  -- The gap in the middle is filled last, so that four pop together.
  if below and over and above[2] ~= x then offer({ below, over, above }) end
  if above and under and below[2] ~= x then offer({ above, under, below }) end
end

--- Makes a mode's `moves`: matches, swaps that add to the chain that is going on, and tiles that
--- can be tipped off a tower.
---@param tiles integer[]
---@param find luamino.SwapFind
---@param points luamino.SwapPoints
---@return fun(game: luamino.Game): luamino.OfferedMove[], number
function swap_planning.moves(tiles, find, points)
  local is_tile = {}
  for _, tile in ipairs(tiles) do
    is_tile[tile] = true
  end
  return function(game)
    local board, grid, plans, moves = game.board, grid_of(game, is_tile), {}, {}
    local is_low = #board:find() < FEWEST_TILES and board:height() < 9 and game:incoming() == 0
    if is_low and game:is_settled() then return { { "raise" } }, 0 end
    local _, chain = cascade(board:copy(), find, points)
    local function offer(drags)
      local move = presses(game.cursor, drags)
      plans[#plans + 1] = move[1] and move or nil
    end
    for y, row in ipairs(grid) do
      for x = 0, board:size() - 1 do
        if (row[x] or 0) ~= 0 then line_up(grid, x, y, offer) end
        for side = -1, (row[x] or 0) ~= 0 and 1 or -2, 2 do
          local to = x + side
          while row[to] == 0 and board:get(to, y - 1) ~= 0 do
            to = to + side
          end
          if row[to] == 0 then moves[#moves + 1] = presses(game.cursor, { { y, x, to } }) end
        end
        if chain > 0 and row[x] and row[x + 1] and row[x] ~= row[x + 1] then
          local trial = board:copy()
          trial:set(x, y, row[x + 1])
          trial:set(x + 1, y, row[x])
          if select(2, cascade(trial, find, points)) > chain then
            moves[#moves + 1] = presses(game.cursor, { { y, x, x + 1 } })
          end
        end
      end
    end
    table.sort(plans, function(a, b)
      return #a < #b
    end)
    table.move(plans, 1, math.min(#plans, MOST_MATCHES), #moves + 1, moves)
    if not moves[1] and game:is_settled() then moves[1] = { "raise" } end
    return moves, 0
  end
end

--- Makes a mode's `evaluate`: points, for few presses, with no column near the top.
---@param find luamino.SwapFind
---@param points luamino.SwapPoints
---@return fun(game: luamino.Game): number
function swap_planning.evaluate(find, points)
  return function(game)
    local board = game.board:copy()
    local worth = game.score + cascade(board, find, points) - 5 * game.presses
    local threat = game:incoming() // board:size()
    for x = 0, board:size() - 1 do
      worth = worth - math.max(0, board:height(x) + threat - 5) ^ 3 / 2
    end
    return worth
  end
end

return swap_planning
