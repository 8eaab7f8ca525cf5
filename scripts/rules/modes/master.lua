-- The first Grand Master game. Its levels and controls are in shared/.

local arcade = require("shared/arcade")
local row_at = require("shared/sampled").row_at

--- From this score, this grade.
-- stylua: ignore
local GRADES = {
  { 0, "9" }, { 400, "8" }, { 800, "7" }, { 1400, "6" }, { 2000, "5" }, { 3500, "4" },
  { 5500, "3" }, { 8000, "2" }, { 12000, "1" }, { 16000, "S1" }, { 22000, "S2" }, { 30000, "S3" },
  { 40000, "S4" }, { 52000, "S5" }, { 66000, "S6" }, { 82000, "S7" }, { 100000, "S8" },
  { 120000, "S9" },
}

--- The grade GM takes all of these, each judged on the clear that reaches its level.
local CHECKS = {
  { level = 300, score = 12000, frames = 15300 },
  { level = 500, score = 40000, frames = 27000 },
  { level = 999, score = 126000, frames = 48600 },
}

local judged, passed = 0, 0

---@type luamino.Mode
return {
  kind = "mode",
  title = "Master",
  description = "Reach level 999 through instant gravity, and earn a grade.",
  group = "Arcade",
  order = 1,
  music = "ascent",
  extends = arcade.settings({}),

  headline = "grade",
  ranks = { 2000, 16000, 40000, 82000, 126000 },
  randomizer = "tgm1",
  timing = { entry = 30, clear = 41, lock = 30 },
  handling = { das = 15 },
  stride = 1, -- even big pieces shift by one column
  actions = { sonic = false },

  gravity = arcade.gravity,
  ghost = arcade.ghost,

  fields = {
    grade = {
      title = "Grade",
      order = 0,
      value = function(game)
        return passed == #CHECKS and "GM" or row_at(GRADES, game.score)[2]
      end,
    },
  },

  on_clear = function(game)
    local check = CHECKS[judged + 1]
    if not check or game.level < check.level then return end
    judged = judged + 1
    if game.score >= check.score and game.frame < check.frames then passed = passed + 1 end
  end,
}
