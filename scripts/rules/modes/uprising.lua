-- The TGM+ mode of the second Grand Master game.

local arcade = require("shared/arcade")
local garbage = require("shared/garbage")
local second = require("shared/second_game")

--- The open columns of each line that rises, in turn, on a board ten wide.
-- stylua: ignore
local GAPS = {
  "0", "0", "0", "0", "9", "9", "9", "9", "01", "0", "0", "89", "9", "9",
  "2", "12", "1", "7", "78", "8", "45", "45", "4", "345",
}

local count, risen = 0, 0

---@type luamino.Mode
return {
  kind = "mode",
  title = "Uprising",
  description = "Reach level 999 while garbage rises in a pattern that you can learn.",
  group = "Arcade",
  order = 14,
  variant_of = "master",
  extends = arcade.settings({ delays = { second.DELAYS[1] } }),
  rank = "level",
  ranks = { 150, 300, 500, 750, 999 },

  randomizer = "tgm2",
  scoring = second.scoring(1),
  gravity = arcade.gravity,
  ghost = arcade.ghost,
  solver = false, -- garbage would rise in the middle of a solution

  on_lock = function(game, lock)
    if lock.lines > 0 then return end
    count = count + 1
    if count < 13 - game.level // 100 then return end
    local gaps = GAPS[risen % #GAPS + 1]
    count, risen = 0, risen + 1
    garbage.add_pattern(game, 1, function(place)
      for column in gaps:gmatch(".") do
        if tonumber(column) * garbage.places(game) // 10 == place then return true end
      end
      return false
    end)
  end,
}
