-- The Shirase mode of the third Grand Master game.

local arcade = require("shared/arcade")
local garbage = require("shared/garbage")
local roll = require("shared/credit_roll")
local third = require("shared/third_game")

--- From each level, in frames. The last row is the roll's.
local DELAYS = {
  { 0, entry = 12, entry_after_clear = 8, clear = 6, lock = 18, das = 9 },
  { 100, entry = 12, entry_after_clear = 7, clear = 5, lock = 18, das = 7 },
  { 200, entry = 12, entry_after_clear = 6, clear = 4, lock = 17, das = 7 },
  { 300, entry = 6, entry_after_clear = 6, clear = 4, lock = 15, das = 7 },
  { 500, entry = 6, entry_after_clear = 5, clear = 3, lock = 13, das = 5 },
  { 600, entry = 6, entry_after_clear = 5, clear = 3, lock = 12, das = 5 },
  { 1100, entry = 6, entry_after_clear = 5, clear = 3, lock = 10, das = 5 },
  { 1200, entry = 6, entry_after_clear = 5, clear = 3, lock = 8, das = 5 },
  { 1300, entry = 6, entry_after_clear = 6, clear = 6, lock = 15, das = 5 },
}

--- The frames in which to reach these levels, under each rule.
local CLASSIC_LIMITS = { [500] = 148 * 60, [1000] = 296 * 60 }
local WORLD_LIMITS = { [500] = 183 * 60, [1000] = 366 * 60 }

--- By level // 100: the count of pieces, less cleared rows, at which garbage rises.
local QUOTAS = { [5] = 20, [6] = 18, [7] = 10, [8] = 9, [9] = 8 }

local BRACKETS = luamino.cell({ color = "white", mark = "[ ]" })
local GRADES = { "-" }
for i = 1, 13 do
  GRADES[i + 1] = "S" .. i
end

local grade, count = 1, 0

local levels = arcade.settings({
  last = 1300,
  steps = third.STEPS,
  delays = DELAYS,
  on_section = function(game, section)
    if section.frames <= (section.first < 200 and 60 or 50) * 60 then
      grade = math.min(grade + 1, #GRADES)
    else
      game:say("REGRET")
    end
    local limits = game.options.world and WORLD_LIMITS or CLASSIC_LIMITS
    arcade.time_limit(game, section, limits[section.last])
  end,
})

--- The roll is played with big pieces, if they fit on the board.
---@param game luamino.Game
---@return luamino.RollKind
local function enlarge(game)
  for _, type in ipairs(game.types) do
    local _, _, width = type.shape:bounds(0)
    if 2 * width > game.settings.board.width then return "visible" end
  end
  game:set("scale", 2)
  game.queue, game.held = {}, game.held and game:new_piece(game.held.name)
  return "visible"
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Blizzard",
  description = "The fastest game: 1300 levels, with time limits, garbage and colourless pieces.",
  group = "Arcade",
  order = 13,
  scene = "furnace",
  variant_of = "death",
  extends = third.settings(roll.settings(levels, 3238, enlarge)),
  rank = "grade",
  ranks = { "S1", "S3", "S5", "S9", "S13" },

  gravity = 20,
  ghost = false,

  fields = {
    grade = {
      title = "Grade",
      order = 0,
      grades = GRADES,
      value = function()
        return GRADES[grade]
      end,
    },
  },

  on_deal = function(game, piece)
    for i = 1, game.level >= 1000 and #piece.values or 0 do
      piece.values[i] = BRACKETS
    end
  end,

  on_lock = function(game, lock)
    local quota = QUOTAS[game.level // 100]
    if not quota then return end
    count = math.max(0, count + (lock.lines == 0 and 1 or -lock.lines))
    if count < quota or lock.lines > 0 then return end
    count = 0
    garbage.add_pattern(game, 1, function(place)
      return game.board:get(place * game.settings.scale, 0) == 0
    end)
  end,
}
