--- Carries a position from a game under one set of rules into a new game under another.
local queue = require("engine.pieces.queue")
local styles = require("engine.styles")

local carry_over = {}

local COUNTERS = { "score", "lines", "level", "pieces" }
local MOD_BITS = ~0xffff

---@param game luamino.Game
---@return luamino.Carried
function carry_over.take(game)
  local rows, names, counters = {}, { game.piece and game.piece.name }, {}
  for y = 1, game.board:height() do
    rows[y] = game.board:values(y - 1)
  end
  for i = 1, math.min(#game.queue, game.internal.queue_length) do
    names[#names + 1] = game.queue[i].name
  end
  for _, name in ipairs(COUNTERS) do
    counters[name] = math.type(game[name]) and game[name] or 0
  end
  local hold = game.held and game.held.name
  return { rows = rows, styles = styles.all, queue = names, hold = hold, counters = counters }
end

--- A board of another size keeps the bottom left.
---@param board luamino.Board
---@param carried luamino.Carried
local function write_board(board, carried)
  local width, height = board:size()
  for y = 0, height - 1 do
    local row = carried.rows[y + 1] or {}
    for x = 0, width - 1 do
      local value = row[x + 1] or 0
      local style = carried.styles[value & ~MOD_BITS]
      if style then
        value = value & MOD_BITS
          | styles.intern(style.color, style.letter, style.mark, style.opacity, style)
      end
      board:set(x, y, value)
    end
  end
end

--- Counters that would win the game at once are left behind.
---@param game luamino.Game
---@param counters table<string, number>
local function write_counters(game, counters)
  for _, name in ipairs(COUNTERS) do
    local goal = game.settings.goal[name]
    if goal and counters[name] >= goal then return end
  end
  for _, name in ipairs(COUNTERS) do
    game[name] = counters[name]
  end
end

--- Lays a position over that of a game which has just started. Pieces that its set lacks are left
--- out.
---@param game luamino.Game
---@param carried luamino.Carried
function carry_over.apply(game, carried)
  local named, count = game.internal.set.named, 0
  write_board(game.board, carried)
  write_counters(game, carried.counters)
  game.held = named[carried.hold] and queue.new_piece(game, carried.hold) or nil
  for _, name in ipairs(carried.queue) do
    if named[name] then
      count = count + 1
      table.insert(game.queue, count, queue.new_piece(game, name))
    end
  end
end

return carry_over
