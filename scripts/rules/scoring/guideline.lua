local guideline = require("shared/guideline_tables")

local look_up = guideline.look_up

-- Each table starts at no rows.
local POINTS = {
  none = { [0] = 0, 100, 300, 500, 800 },
  mini = { [0] = 100, 200, 400, 600, 900 },
  full = { [0] = 400, 800, 1200, 1600, 2000 },
}

---@type luamino.Scoring
return {
  kind = "scoring",
  title = "Guideline",
  description = "Points for clears, spins, back-to-backs, combos and perfect clears.",

  on_drop = guideline.pay_drop,
  on_lock = guideline.pay_spin(POINTS),

  on_clear = function(game, clear)
    local points = look_up(POINTS[clear.spin], clear.lines, 400)
    if clear.back_to_back then points = points * 3 // 2 end
    if clear.perfect then points = points + guideline.perfect_points(clear) end
    game.score = game.score + (points + 50 * clear.combo) * game.level
    clear.attack = guideline.attack(clear)
  end,
}
