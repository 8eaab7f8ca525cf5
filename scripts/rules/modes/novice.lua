-- The Normal mode of the second Grand Master game.

local arcade = require("shared/arcade")
local row_at = require("shared/sampled").row_at
local second = require("shared/second_game")

--- Each second by which the game is shorter than five minutes is worth these points.
local PAR_SECONDS, POINTS_A_SECOND = 300, 1253

---@type luamino.Mode
return {
  kind = "mode",
  title = "Novice",
  description = "A gentle climb to level 300. Score all you can, with a bonus for finishing early.",
  group = "Arcade",
  order = 15,
  variant_of = "master",
  extends = arcade.settings({ last = 300, stops = false, delays = { second.DELAYS[1] } }),
  ranks = { 30000, 80000, 200000, 350000, 500000 },

  randomizer = "tgm2",
  scoring = second.scoring(6),
  ghost = arcade.ghost,
  gravity = function(game)
    return row_at(second.GENTLE_GRAVITY, game.level)[2] / 256
  end,

  on_finish = function(game, status)
    local spare = status == "won" and math.ceil(PAR_SECONDS - (game.frame + 1) / 60) or 0
    game.score = game.score + POINTS_A_SECOND * math.max(0, spare)
  end,
}
