-- Pairs of jellies fall, and four of a colour that touch pop.
local evaluate = require("shared/chain_building")
local palette = require("shared/palette")

local JELLIES = palette.cells(5, { shape = "blob", symbol = "eyes", joins = "same" })
local STONE = luamino.cell({ color = "gray", letter = "o", shape = "ball", symbol = "asleep" })
local FOURS = { min = 4, of = JELLIES }

local COLOR_BONUS, POINTS_A_STONE, MOST_STONES, ALL_CLEAR = { 0, 3, 6, 12, 24 }, 70, 30, 2100
local popped, longest, unsent = 0, 0, 0

--- What the points of a pop are multiplied by: for its chain, its colours and its large groups.
---@param clear luamino.Clear
---@return integer bonus
---@return integer jellies
local function bonus_of(clear)
  local chain, seen, colors, count = clear.chain, {}, 0, 0
  local bonus = chain < 4 and 8 * (chain - 1) or 32 * (chain - 3)
  for _, group in ipairs(clear.groups or {}) do
    bonus, count = bonus + (#group > 10 and 10 or #group > 4 and #group - 3 or 0), count + #group
    colors, seen[group[1][3]] = colors + (seen[group[1][3]] and 0 or 1), true
  end
  return math.max(1, bonus + (COLOR_BONUS[colors] or 0)), count
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Jellies",
  description = "Join four of a colour. Build chains, in which what falls joins four more.",
  music = "gumdrop",
  group = "Colour games",
  order = 1,
  scene = "meadow",

  extends = palette.base,
  ranks = { 5000, 20000, 60000, 150000, 300000 },
  board = { width = 6, height = 12, hidden = 6 },
  goal = { level = 21 },
  pieces = { { name = "pair", shape = "#/#", pivot = { 0, 0 } } },
  colors = { cells = JELLIES, count = 4, randomizer = "double_bag" },
  -- stylua: ignore
  rotation = { kicks = { default = [[
    0->R (0, 0) (-1, 0)
    2->R (0, 0) (-1, 0)
    0->L (0, 0) (1, 0)
    2->L (0, 0) (1, 0)
    R->2 (0, 0) (0, 1)
    L->2 (0, 0) (0, 1)
    R->0 (0, 0)
    L->0 (0, 0)
    0->2 (0, 0) (0, 1)
    2->0 (0, 0) (0, -1)
  ]] } },
  spawn = { align = "top", row = 1, drop = 0 },
  attack_per_row = 3,
  evaluate = evaluate(FOURS),

  gravity = function(game)
    return 1.17 ^ math.min(game.level - 1, 20) / 40
  end,

  matching = {
    find = function(game)
      local board = game.board
      -- One row above the well holds jellies, and what lands higher is lost.
      while board:height() > 13 do
        board:remove_row(13)
      end
      local groups = board:groups(FOURS)
      return groups, board:around(groups, { of = STONE })
    end,
  },

  steps = {
    -- In a shaft one cell wide, a second press turns the pair over.
    turn = function(game, inherited, turn)
      local data = game.piece and game.piece.data or {}
      local turned = inherited(game, turn) or data.is_stuck and inherited(game, "flip") or false
      data.is_stuck = not turned
      return turned
    end,

    receive = function(game, _, amount)
      game:scatter(palette.repeated(STONE, math.min(amount, MOST_STONES)))
      return math.min(amount, MOST_STONES)
    end,
  },

  -- With no opponent to send them, stones come by themselves from level 5.
  on_lock = function(game)
    if game.in_match or game.pieces % 12 ~= 0 then return end
    game:scatter(palette.repeated(STONE, (game.level - 2) // 3))
  end,

  on_clear = function(game, clear)
    local bonus, count = bonus_of(clear)
    local points = 10 * count * bonus
    clear.attack, unsent = (unsent + points) // POINTS_A_STONE, (unsent + points) % POINTS_A_STONE
    -- The stones for an empty board go with the next pop.
    if clear.perfect then
      points, unsent = points + ALL_CLEAR, unsent + ALL_CLEAR
    end
    popped, longest = popped + count, math.max(longest, clear.chain)
    game.score, game.level = game.score + points, game.settings.levels.first + popped // 40
  end,

  options = { colors = { title = "Colours", setting = "colors.count", min = 3, max = 5 } },
  -- stylua: ignore
  fields = { chain = { title = "Best chain", order = 3, value = function() return longest end } },
}
