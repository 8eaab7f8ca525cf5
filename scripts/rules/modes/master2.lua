-- The Master mode of the second Grand Master game.

local arcade = require("shared/arcade")
local hidden = require("shared/hidden_grade")
local roll = require("shared/credit_roll")
local second = require("shared/second_game")

local GRADES = hidden.names("M GM")
local ROLL_FRAMES, GAME_FRAMES, EARLY_FRAMES, SLACK = 3694, 31500, 3900, 120

--- The clears of four rows that each section needs, for the invisible roll.
local QUADS = { 2, 2, 2, 2, 2, 1, 1, 1, 1, 0 }

---@return luamino.RollKind
local function choose_roll()
  local sections, total = arcade.sections, 0
  if hidden.grade < 31 or #sections < #QUADS then return "fading" end
  for i, section in ipairs(sections) do
    local limit = i <= 5 and EARLY_FRAMES
      or (i == 6 and total / 5 or sections[i - 1].frames) + SLACK
    if section.frames > limit or section.quads < QUADS[i] then return "fading" end
    total = total + section.frames
  end
  return total <= GAME_FRAMES and "invisible" or "fading"
end

local levels = arcade.settings({ delays = second.DELAYS })

---@type luamino.Mode
return {
  kind = "mode",
  title = "Master II",
  description = "Faster delays, grades for quick clears, and a last minute on a fading stack.",
  group = "Arcade",
  order = 11,
  music = "ascent",
  variant_of = "master",
  extends = hidden.settings(roll.settings(levels, ROLL_FRAMES, choose_roll), 1),
  rank = "grade",
  ranks = { "6", "1", "S4", "S9", "GM" },

  randomizer = "tgm2",
  scoring = second.scoring(1),
  gravity = arcade.gravity,
  ghost = arcade.ghost,

  fields = {
    grade = {
      title = "Grade",
      order = 0,
      grades = GRADES,
      value = function(game)
        if roll.kind ~= "invisible" then return GRADES[hidden.shown()] end
        return game.status == "won" and "GM" or "M"
      end,
    },
  },
}
