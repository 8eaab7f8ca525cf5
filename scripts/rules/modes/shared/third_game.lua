--- What the modes of the third Grand Master game share: hold, three previews, and two sets of
--- controls.
local frame = require("arcade_frame")
local held = require("sampled").held

local third = {}

--- The levels that clearing one to four rows adds.
third.STEPS = { 1, 2, 4, 6 }

--- Adds the third game's controls to an arcade game.
---@param base luamino.ModeSettings
---@return luamino.ModeSettings
function third.settings(base)
  return {
    extends = base,

    rotation = "ars3",
    randomizer = "tgm3",
    hold = true,
    previews = 3,
    options = { world = { title = "World rule", default = false, order = 2 } },

    steps = {
      prepare = function(game, inherited)
        inherited(game)
        if held(game, "hold") then game:hold() end
      end,
    },

    on_start = function(game)
      if not game.options.world then return end
      game:set("rotation", "ti_world")
      frame.controls = { down_locks = false, up_locks = true, shifts = 10, turns = 8 }
    end,

    -- A piece that comes from hold has no frame of entry in which to fall.
    on_spawn = function(game)
      if game.hold_used and game.settings.gravity >= 20 then game:fall(math.huge) end
    end,
  }
end

return third
