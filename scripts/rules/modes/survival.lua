local garbage = require("shared/garbage")

local LINES_A_LEVEL = 10

local risen, last_rise, next_rise = 0, 0, 0

--- Sets the time of the next line: five seconds at level 1, down to one from level 13.
---@param game luamino.Game
local function schedule(game)
  local wait = math.max(60, 320 - 20 * game.level)
  last_rise, next_rise = game.time, game.time + wait
  game:after(wait, function()
    garbage.raise(game)
    risen = risen + 1
    if risen % LINES_A_LEVEL == 0 then game.level = game.level + 1 end
    schedule(game)
  end)
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Survival",
  description = "Garbage rises ever faster. Last as long as you can.",
  group = "More ways to play",
  order = 2,

  ranks = { 3000, 12000, 40000, 100000, 250000 },
  options = { level = { title = "Start level", setting = "levels.first", min = 1, max = 13 } },
  fields = {
    garbage = {
      title = "Garbage",
      format = "meter",
      max = 1,
      value = function(game)
        return (game.time - last_rise) / (next_rise - last_rise)
      end,
    },
  },

  on_start = schedule,
}
