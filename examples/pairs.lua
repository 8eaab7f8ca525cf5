-- Another game altogether, with no line clears: luamino play examples/pairs.lua
local COLORS = {}
for letter, color in pairs({ R = "red", G = "green", B = "blue", Y = "yellow" }) do
  table.insert(COLORS, luamino.cell({ color = color, letter = letter }))
end

local popped = 0

---@type luamino.Mode
return {
  kind = "mode",
  title = "Pairs",
  description = "Join four of a colour. What falls may join four more, for ever higher scores.",
  board = { width = 6, height = 12 },
  pieces = { { name = "pair", shape = "#/#", pivot = { 0, 0 } } },
  colors = { cells = COLORS },
  rotation = { kicks = { default = { { 0, 0 }, { 1, 0 }, { -1, 0 }, { 0, 1 } } } },
  scoring = false,
  hold = false,
  previews = 2,
  spawn = { align = "top", row = 1, drop = 0 },
  -- stylua: ignore
  fields = { lines = false, popped = { title = "Popped", value = function() return popped end } },

  matching = {
    find = function(game)
      return game.board:groups({ min = 4 })
    end,
  },

  gravity = function(game)
    return math.min(game.level / 50, 1)
  end,

  on_clear = function(game, clear)
    popped = popped + #clear.cells
    game.score = game.score + 10 * #clear.cells * clear.chain * clear.chain
    game.level = 1 + popped // 40
  end,

  tests = {
    {
      name = "a full row stays",
      board = { "RG.YRG" },
      queue = { "BB" },
      inputs = "hard",
      expect = { score = 0, board = { "..#...", "######" } },
    },
    {
      name = "five reds pop, and the green that falls makes a chain",
      board = { ".G....", "GR....", "GR....", "GRY..." },
      queue = { "RR" },
      inputs = "hard",
      frames = 120,
      expect = { score = 50 + 40 * 4, fields = { popped = 9 } },
    },
  },
}
