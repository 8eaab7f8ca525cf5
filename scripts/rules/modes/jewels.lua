-- Columns of three jewels fall, and three alike in any straight line pop.
local palette = require("shared/palette")

local JEWELS = palette.cells(6, { shape = "gem" })
local MAGIC = luamino.cell({ color = "white", letter = "*", shape = "gem", symbol = "star" })
local LINES = { min = 3, diagonal = true, of = JEWELS }
local NEIGHBOURS = { min = 2, diagonal = true, of = JEWELS }

local JEWELS_A_LEVEL, JEWELS_A_MAGIC, WASTED_MAGIC = 50, 150, 10000
local popped, magics = 0, 0

--- A magic column takes every jewel of the colour that it lands on.
---@param game luamino.Game
---@return luamino.Point[][]
---@return luamino.FilledCell[]?
local function find(game)
  local board = game.board
  local magic = board:find({ of = MAGIC })
  if not magic[1] then return board:runs(LINES) end
  local under = board:get(magic[1][1], magic[1][2] - 1)
  if not under then game.score = game.score + WASTED_MAGIC end
  return { under and board:find({ of = under }) }, magic
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Jewels",
  description = "Line up three of a colour, in a row, a column or a diagonal.",
  music = "prism",
  group = "Colour games",
  order = 2,
  scene = "temple",

  extends = palette.base,
  ranks = { 5000, 25000, 60000, 110000, 160000 },
  board = { width = 6, height = 13, hidden = 5 },
  goal = { level = 21 },
  pieces = {
    { name = "column", states = { "#/#/#" } },
    { name = "magic", states = { "*/*/*" }, cells = { ["*"] = MAGIC }, weight = 0 },
  },
  colors = { cells = JEWELS },
  spawn = { align = "top", row = 2, drop = 0 },
  actions = { flip = false },
  matching = { find = find, flash = 24, pause = 4 },

  gravity = function(game)
    return 1.16 ^ math.min(game.level - 1, 20) / 36
  end,

  steps = {
    deal = function(game, inherited)
      if popped // JEWELS_A_MAGIC == magics then return inherited(game) end
      magics = magics + 1
      return "magic"
    end,

    -- The column keeps upright, and its jewels move down it or up it.
    turn = function(game, _, turn)
      local values = game.piece and game.piece.values
      if not values then return false end
      local part = #values // 3
      for _ = 1, turn == "cw" and part or 2 * part do
        table.insert(values, 1, table.remove(values))
      end
      game:play("turn")
      return true
    end,
  },

  on_clear = function(game, clear)
    local count = #(clear.cells or {})
    game.score = game.score + 10 * count * clear.chain * game.level
    popped = popped + count
    game.level = game.settings.levels.first + popped // JEWELS_A_LEVEL
  end,

  -- The bot likes few jewels, alike ones side by side, and room where the columns enter.
  evaluate = function(game)
    local board, value = game.board, 0
    for x = 0, board:size() - 1 do
      value = value - board:height(x) ^ 2 * (x == 2 and 0.5 or 0.25) - 3 * board:height(x)
    end
    return value + 2 * #board:runs(NEIGHBOURS) + game.attack
  end,

  options = { colors = { title = "Colours", setting = "colors.count", min = 4, max = 6 } },
  -- stylua: ignore
  fields = { jewels = { title = "Jewels", order = 3, value = function() return popped end } },
}
