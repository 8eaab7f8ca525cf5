-- A time limit for each level, as in the Normal course of NullpoMino's Time Attack.

--- In 256ths of a row a frame, from level 1.
local GRAVITY = { 4, 12, 48, 72, 96, 128, 256, 384, 512, 768, 1024, 1280, 5120 }

local deadline = 0

--- Starts the clock of a level. `vars.limits` has the seconds for each, and its last repeats.
---@param game luamino.Game
local function start_clock(game)
  local limits = game.vars.limits
  local frames = 60 * limits[math.max(1, math.min(game.level, #limits))]
  local own = game.time + frames
  deadline = own
  game:after(frames, function()
    if deadline == own then game:finish("lost", "Out of time") end
  end)
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Hurdles",
  description = "Clear 150 lines, with a time limit for every ten.",
  group = "Arcade",
  order = 18,
  rank = "time",
  ranks = { 900, 660, 540, 460, 400 },

  goal = { lines = 150 },
  levels = { first = 1, lines = 10, last = 15 },
  timing = { entry = 25, clear = 41 },
  previews = 3,
  vars = { limits = { 120, 120, 90 } },

  gravity = function(game)
    return GRAVITY[math.max(1, math.min(game.level, #GRAVITY))] / 256
  end,

  fields = {
    score = false,
    left = {
      title = "Time left",
      format = "time",
      order = 0,
      value = function(game)
        return math.max(0, deadline - game.time)
      end,
    },
  },

  on_start = start_clock,
  on_level = start_clock,
}
