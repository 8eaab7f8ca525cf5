--- Deals the tiles of a stack that rises. Row 0 holds the next row, dimmed, which matches nothing.
local palette = require("palette")

local rising = { TILES = palette.cells(6, {}) }

local FIRST_ROWS = 6

--- Each tile's dimmed look, and the reverse.
local DIMMED, LIT = {}, {}
for _, tile in ipairs(rising.TILES) do
  local look = assert(luamino.style(tile))
  local letter = look.letter:lower()
  DIMMED[tile] =
    luamino.cell({ color = look.color, symbol = look.symbol, letter = letter, opacity = 0.35 })
  LIT[DIMMED[tile]] = tile
end

--- A tile for a place, unlike the one above it, that does not make three with those on its left.
---@param game luamino.Game
---@param x integer
---@param y integer
---@return integer
function rising.any_tile(game, x, y)
  local function tile_at(column, row)
    local value = (game.board:get(column, row) or 0) & 0xffff
    return LIT[value] or value
  end
  while true do
    local tile = rising.TILES[game:random("tiles"):integer(1, game.options.colors)]
    local makes_three = tile == tile_at(x - 1, y) and tile == tile_at(x - 2, y)
    if tile ~= tile_at(x, y + 1) and not makes_three then return tile end
  end
end

--- Lifts the stack by a row, brings the dimmed row into play and deals another.
---@param game luamino.Game
function rising.push_row(game)
  local board = game.board
  board:insert_rows(0, 1)
  for x = 0, board:size() - 1 do
    board:set(x, 1, LIT[board:get(x, 1)] or board:get(x, 1) or 0)
    board:set(x, 0, DIMMED[rising.any_tile(game, x, 0)])
  end
end

--- Deals an uneven stack, or only the next row if the game was given a board.
---@param game luamino.Game
function rising.start(game)
  local board = game.board
  local is_given = board:height() > 0
  for _ = 0, is_given and 0 or FIRST_ROWS do
    rising.push_row(game)
  end
  for _ = 1, is_given and 0 or board:size() do
    local x = game:random("tiles"):integer(0, board:size() - 1)
    board:set(x, math.max(board:height(x) - 1, 3), 0)
  end
  game.cursor.y = is_given and 1 or 3
end

return rising
