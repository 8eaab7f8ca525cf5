-- The Master mode of the third Grand Master game.

local arcade = require("shared/arcade")
local hidden = require("shared/hidden_grade")
local roll = require("shared/credit_roll")
local second = require("shared/second_game")
local third = require("shared/third_game")

local GRADES = hidden.names("M1 M2 M3 M4 M5 M6 M7 M8 M9 M MK MV MO MM GM")
local ROLL_FRAMES, SLACK = 3238, 120
local TIME_LIMITS = { [500] = 7 * 3600 }

--- By section, in seconds: a COOL reaches its level 70 within the first, and a REGRET takes longer
--- than the second for all of it.
local COOL = { 52, 52, 49, 45, 45, 42, 42, 38, 38 }
local REGRET = { 90, 75, 75, 68, 60, 60, 50, 50, 50, 50 }

--- Hundredths of a grade, for clearing one to four rows in the roll and for lasting to its end.
local ROLL_POINTS = {
  fading = { 4, 8, 12, 26, won = 50 },
  invisible = { 10, 20, 30, 100, won = 160 },
}

local cools, regrets, roll_points = 0, 0, 0
local splits, is_cool = {}, false -- each section's frames to its level 70, and this one's verdict

--- Each COOL brings the speed of a hundred levels later.
---@param game luamino.Game
---@return integer
local function speed(game)
  return game.level + 100 * cools
end

local levels = arcade.settings({
  steps = third.STEPS,
  delays = second.DELAYS,
  speed = speed,
  on_section = function(game, section)
    cools, is_cool = cools + (is_cool and 1 or 0), false
    if section.frames > 60 * REGRET[section.first // 100 + 1] then
      regrets = regrets + 1
      game:say("REGRET")
    end
    arcade.time_limit(game, section, TIME_LIMITS[section.last])
  end,
})

---@return luamino.RollKind
local function choose_roll()
  return cools == #COOL and hidden.grade >= 27 and "invisible" or "fading"
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Master III",
  description = "Hold and three previews. Play a section fast, and both grade and speed go up.",
  group = "Arcade",
  order = 12,
  music = "ascent",
  variant_of = "master",
  extends = third.settings(hidden.settings(roll.settings(levels, ROLL_FRAMES, choose_roll), 2)),
  rank = "grade",
  ranks = { "5", "S1", "S7", "M5", "MM" },

  ghost = arcade.ghost,
  gravity = function(game)
    return arcade.gravity(game, speed(game))
  end,

  fields = {
    grade = {
      title = "Grade",
      order = 0,
      grades = GRADES,
      value = function(game)
        local points = roll_points + (roll.kind and ROLL_POINTS[roll.kind][game.status] or 0)
        local place = hidden.shown() + cools - regrets + points // 100
        return GRADES[math.max(1, math.min(place, #GRADES))]
      end,
    },
  },

  on_level = function(game, level)
    local section = level // 100 + 1
    if level % 100 < 70 or splits[section] or not COOL[section] then return end
    splits[section] = arcade.section_frames(game)
    local limit = math.min(60 * COOL[section], (splits[section - 1] or math.huge) + SLACK)
    is_cool = splits[section] <= limit
    if is_cool then game:say("COOL") end
  end,

  on_clear = function(_, clear)
    if not roll.kind then return end
    roll_points = roll_points + (ROLL_POINTS[roll.kind][math.min(clear.lines, 4)] or 0)
  end,
}
