-- Settings that change in play, and saved progress: luamino play examples/medley.lua
local STAGES = {
  { title = "Threes", pieces = "trominoes" },
  { title = "Fours", pieces = "tetrominoes" },
  {
    title = "Oddments",
    pieces = {
      { name = "dot", shape = "#" },
      { name = "slant", shape = "#./.#" },
      { name = "bar", shape = "###" },
      { name = "cup", shape = "#.#/###" },
      { name = "slab", shape = "###/###" },
    },
  },
  { title = "Fives", pieces = "pentominoes" },
}

---@param game luamino.Game
local function stage_of(game)
  return STAGES[(game.level - 1) % #STAGES + 1]
end

local well = {} -- for the test
for y = 1, 12 do
  well[y] = "#####.####"
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Medley",
  description = "The pieces change every ten lines. How far can you get?",
  pieces = STAGES[1].pieces,
  levels = { lines = 10 },
  previews = 3,
  progress = { best = 1 },
  -- stylua: ignore
  fields = {
    set = { title = "Pieces", value = function(game) return stage_of(game).title end },
    best = { title = "Best level", value = function(game) return game.progress.best end },
  },

  gravity = function(game)
    return math.min(game.level / 60, 20)
  end,

  on_level = function(game, level)
    game:set("pieces", stage_of(game).pieces)
    game.queue = {} -- It is refilled from the new set.
    game:say(stage_of(game).title)
    game.progress.best = math.max(game.progress.best, level)
  end,

  tests = {
    {
      name = "the tenth line brings the tetrominoes",
      board = well,
      queue = { "I", "I", "I", "I" },
      inputs = ("cw right hard "):rep(4),
      expect = { lines = 12, board = {}, fields = { set = "Fours", best = 2 } },
    },
  },
}
