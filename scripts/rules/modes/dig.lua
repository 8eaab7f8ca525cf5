local garbage = require("shared/garbage")

local to_come = 0

--- Raises garbage until it fills half the board, or no more is to come.
---@param game luamino.Game
local function top_up(game)
  local depth = math.max(1, game.settings.board.height // 2 // game.settings.scale)
  for _ = 1, math.min(to_come, depth - garbage.count(game)) do
    garbage.raise(game)
    to_come = to_come - 1
  end
end

---@param game luamino.Game
---@return integer
local function lines_left(game)
  return to_come + garbage.count(game)
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Dig",
  description = "Clear all the garbage as fast as you can.",
  group = "More ways to play",
  order = 1,

  rank = "time",
  ranks = {
    150,
    90,
    55,
    35,
    22,
    ["garbage=10"] = { 80, 48, 30, 19, 12 },
    ["garbage=40"] = { 340, 205, 125, 80, 52 },
    ["garbage=100"] = { 860, 520, 320, 210, 135 },
  },
  options = { garbage = { title = "Garbage", default = 18, choices = { 10, 18, 40, 100 } } },
  fields = {
    level = false,
    score = false,
    lines = false,
    time = { order = 0 },
    garbage = { title = "Garbage", value = lines_left },
  },

  on_start = function(game)
    to_come = math.max(0, game.options.garbage - garbage.count(game))
    top_up(game)
  end,

  steps = {
    spawn = function(game, inherited, piece)
      top_up(game)
      inherited(game, piece)
    end,
  },

  on_clear = function(game)
    if lines_left(game) == 0 then game:finish("won", "goal") end
  end,
}
