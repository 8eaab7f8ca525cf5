-- Pieces crumble into sand, and a band of one colour from wall to wall clears.
local WIDTH, HEIGHT, GRAINS_A_CELL = 48, 72, 16

--- The shades of each colour. They differ in lightness too, for those who confuse colours.
local SANDS = {}
for i, shades in ipairs({
  { letter = "Y", "#f2c14e", "#ffd877", "#e0a93a", "#eab545" },
  { letter = "R", "#cf4a3c", "#e2634f", "#b23a32", "#c44237" },
  { letter = "B", "#3f8fe0", "#5ea8f2", "#3075c4", "#3884d6" },
  { letter = "G", "#2c7d52", "#3c9865", "#216844", "#28744c" },
  { letter = "W", "#e6def2", "#faf6ff", "#cbbfe0", "#dcd2ec" },
}) do
  SANDS[i] = {}
  for k, color in ipairs(shades) do
    SANDS[i][k] = luamino.cell({ color = color, letter = shades.letter, shape = "flat" })
  end
end
local BANDS = { of = SANDS, diagonal = true, spanning = true }

---@param game luamino.Game
---@return number rows of grains a frame
local function gravity(game)
  return 0.2 * 1.18 ^ math.min(game.level - 1, 14)
end

---@param game luamino.Game
---@return number factor that adds the same speed at every level
local function soft_drop(game)
  return 1 + 2.5 / gravity(game)
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Dunes",
  description = "Pieces crumble into sand. Join the two walls with a band of one colour.",
  group = "Colour games",
  order = 6,
  music = "mirage",
  scene = "desert",
  ranks = { 10000, 40000, 100000, 200000, 350000 },

  board = { width = WIDTH, height = HEIGHT, hidden = 16 },
  scale = 4,
  stride = 2,
  goal = { level = 16 },
  levels = { lines = 5 },
  colors = {
    cells = SANDS,
    per = "piece",
    randomizer = "double_bag",
    count = function(game)
      return game.level < 3 and 3 or game.level < 11 and 4 or 5
    end,
  },
  gravity = gravity,
  -- A shift is half a cell, so the keys repeat faster than usual. A piece crumbles as it lands.
  handling = { fixed = true, das = 7, arr = 0.75, sdf = soft_drop },
  timing = { entry = 8, lock = 5, reset = "step" },
  spawn = { align = "top", row = 4, drop = 0 },
  spins = { corners = false },
  scoring = false,
  previews = 3,
  fields = { lines = { title = "Bands" } },
  options = {
    level = { title = "Start level", setting = "levels.first", min = 1, max = 15, order = 1 },
  },

  matching = {
    fall = "sand",
    during_play = true,
    row_time = 1,
    flash = 24,
    pause = 2,
    find = function(game)
      return game.board:groups(BANDS)
    end,
  },

  -- A thick band is worth more than two thin ones, and so is one that a collapse makes.
  on_clear = function(game, clear)
    local grains = #clear.cells
    local worth = (grains + grains * grains // 1000) * clear.chain
    game.score, game.lines = game.score + worth * game.level, game.lines + #clear.groups
    clear.attack = worth // (12 * GRAINS_A_CELL)
    if grains >= 800 then game:say("Landslide") end
  end,

  evaluate = require("shared/band_building")(SANDS),

  -- stylua: ignore
  tests = {
    { name = "a band from wall to wall clears", queue = { "YYYY", "RRRR" }, inputs = "hard",
      board = { ("Y"):rep(22) .. "...." .. ("Y"):rep(22) }, frames = 90,
      expect = { lines = 1, score = 119, board = {} } },
    { name = "another colour breaks it", queue = { "RRRR", "RRRR" }, inputs = "hard",
      board = { ("Y"):rep(22) .. "...." .. ("Y"):rep(22) }, frames = 90, expect = { lines = 0 } },
  },
}
