-- Another game altogether, with no line clears: luamino play examples/pairs.lua
local GROUP = 4

local popped, just_popped = 0, 0

--- Lets every cell fall one row, if it has nothing below it.
---@param board luamino.Board
---@return boolean moved
local function sink(board)
  local moved = false
  for y = 1, board:height() - 1 do
    for column, value in ipairs(board:values(y)) do
      if value ~= 0 and board:get(column - 1, y - 1) == 0 then
        board:set(column - 1, y - 1, value)
        board:set(column - 1, y, 0)
        moved = true
      end
    end
  end
  return moved
end

--- Called after a lock, and again after each wait that it returns, so chains need no more code.
---@param game luamino.Game
---@return integer? frames
local function resolve(game)
  if sink(game.board) then return 3 end
  local cells = 0
  for _, group in ipairs(game.board:groups(true)) do
    for _, cell in ipairs(#group >= GROUP and group or {}) do
      game.board:set(cell[1], cell[2], 0)
      cells = cells + 1
    end
  end
  if cells == 0 then return nil end
  popped, just_popped = popped + cells, cells
  game:award({}) -- It counts the chain, and calls on_clear.
  return 18
end

local pieces = {}
for name, color in pairs({ R = "red", G = "green", B = "blue", Y = "yellow" }) do
  table.insert(pieces, { name = name, color = color, shape = "#/#", pivot = { 0, 0 }, weight = 4 })
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Pairs",
  description = "Join four of a colour. What falls may join four more, for ever higher scores.",
  board = { width = 6, height = 12 },
  pieces = pieces,
  rotation = { kicks = { default = { { 0, 0 }, { 1, 0 }, { -1, 0 }, { 0, 1 } } } },
  scoring = false,
  hold = false,
  previews = 2,
  spawn = { align = "top", row = 1, drop = 0 },
  steps = { resolve = resolve },
  -- stylua: ignore
  fields = { lines = false, popped = { title = "Popped", value = function() return popped end } },

  gravity = function(game)
    return math.min(game.level / 50, 1)
  end,

  on_deal = function(game, piece)
    piece.values[1] = game.types[math.random(#game.types)].values[1]
  end,

  on_clear = function(game, clear)
    game.score = game.score + 10 * just_popped * clear.chain * clear.chain
    game.level = 1 + popped // 40
    if clear.chain > 1 then game:say(clear.chain .. " chain!") end
  end,

  tests = {
    {
      name = "a full row stays",
      board = { "RG.YRG" },
      queue = { "B" },
      inputs = "hard",
      expect = { score = 0, board = { "..#...", "######" } },
    },
    {
      name = "five reds pop, and the green that falls makes a chain",
      board = { ".G....", "GR....", "GR....", "GRY..." },
      queue = { "R" },
      inputs = "hard",
      expect = { score = 50 + 40 * 4, fields = { popped = 9 } },
    },
  },
}
