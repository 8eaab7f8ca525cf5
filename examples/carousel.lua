-- A board whose left and right edges are joined: luamino play examples/carousel.lua
local ROWS_TO_DIG = 8

local offset = 0 -- how far the stack has gone round

--- Turns the stack, and the piece with it, a column to the right or the left.
---@param game luamino.Game
---@param columns integer
local function revolve(game, columns)
  local board = game.board
  local width = board:size()
  for y = 0, board:height() - 1 do
    for column, value in ipairs(board:values(y)) do
      board:set((column - 1 + columns) % width, y, value)
    end
  end
  game.piece.x, offset = game.piece.x + columns, (offset + columns) % width
end

--- The piece stays in the middle while the stack goes round. Moving both back and then the piece
--- forward leaves collisions, sounds and the lock delay to the inherited step.
---@param game luamino.Game
---@param inherited function
---@param columns number
---@return boolean moved
local function shift(game, inherited, columns)
  if not game.piece then return false end
  local side = columns < 0 and -1 or 1
  revolve(game, -side)
  if inherited(game, side) then return true end
  revolve(game, side)
  return false
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Carousel",
  description = "No walls: the stack goes round. Dig in, and clear 20 lines.",
  extends = "sprint",
  goal = { lines = 20 },
  -- With no wall to stop at, an instant slide would never end.
  handling = { fixed = true, das = 10, arr = 4 },
  steps = { shift = shift },
  options = {
    width = { title = "Width", setting = "board.width", min = 8, max = 16 },
    rubble = { title = "Rubble", default = true },
  },

  on_start = function(game)
    for _ = 1, game.options.rubble and ROWS_TO_DIG or 0 do
      game:add_garbage(1)
    end
  end,

  on_draw = function(game, canvas)
    canvas:rect(offset - 0.04, 0, 0.08, game.settings.board.height, "#45cdea60")
  end,

  tests = {
    {
      name = "what leaves on one side comes back on the other",
      options = { rubble = false },
      queue = { "I", "O" },
      inputs = "hard right right right right right",
      expect = { board = { "##......##" } },
    },
    {
      name = "the stack still blocks the piece",
      options = { rubble = false },
      board = { "#......#.." },
      queue = { "I" },
      inputs = "sonic right hard",
      expect = { board = { "#..#####.." } },
    },
  },
}
