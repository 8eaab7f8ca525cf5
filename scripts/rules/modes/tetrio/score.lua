--- TETR.IO's spins, points and levels. Attack is counted by the guideline's tables.
local guideline = require("../../scoring/shared/guideline_tables")

local score = {}

-- Each table starts at no rows.
local POINTS = {
  none = { [0] = 0, 100, 300, 500, 800 },
  mini = { [0] = 100, 200, 400, 800, 1600 },
  full = { [0] = 400, 800, 1200, 1600, 2600 },
}
local COMBO, PERFECT = 50, 3500

--- For each value of `spinbonuses`, what it earns to turn into a place with no way out. A T's
--- corners are looked at first.
local IMMOBILE = {
  ["T-spins"] = {},
  ["T-spins+"] = { T = "mini" },
  all = { other = "full" },
  ["all+"] = { T = "mini", other = "full" },
  ["all-mini"] = { other = "mini" },
  ["all-mini+"] = { T = "mini", other = "mini" },
  ["mini-only"] = { T = "mini", other = "mini" },
}

---@param game luamino.Game
---@param inherited function
---@return luamino.Spin
function score.spin(game, inherited)
  local rule, piece = game.vars.spinbonuses, game.piece
  if rule == "none" or not (piece and piece.turned) then return "none" end
  local by_corners = inherited(game)
  if by_corners ~= "none" then return rule == "mini-only" and "mini" or by_corners end
  for _, direction in ipairs({ "up", "left", "right" }) do
    if game:can_move(direction) then return "none" end
  end
  return IMMOBILE[rule][piece.name == "T" and "T" or "other"] or "none"
end

--- Sets the level, and all that follows from it.
---@param game luamino.Game
---@param level integer
function score.set_level(game, level)
  local vars, steps = game.vars, level - 1
  game.level = level
  vars.g = 1 / 60 / math.max(1e-9, vars.levelgbase - steps * vars.levelgspeed) ^ steps
  vars.next_level_at = (vars.next_level_at or 0)
    + (vars.levelstatic and vars.levelstaticspeed or math.ceil(level * vars.levelspeed * 5))
  if vars.masterlevels and level > 20 then vars.locktime = 30 - math.min(25, level - 20) end
  if vars.masterlevels and level > 45 then vars.lockresets = 15 - math.min(10, level - 45) end
end

---@type luamino.Scoring
score.scoring = {
  kind = "scoring",

  on_drop = guideline.pay_drop,
  on_lock = guideline.pay_spin(POINTS),

  on_clear = function(game, clear)
    local vars = game.vars
    while vars.levels and game.lines >= vars.next_level_at do
      score.set_level(game, game.level + 1)
    end
    local points = POINTS[clear.spin][math.min(clear.lines, 4)]
    if clear.back_to_back then points = points * 3 // 2 end
    if vars.combotable ~= "none" then points = points + COMBO * clear.combo end
    if clear.perfect and vars.allclears then points = points + PERFECT end
    game.score = game.score + points * game.level
    clear.attack = guideline.attack(clear)
    if clear.perfect and vars.allclear_b2b > 0 then game.back_to_back = true end
  end,
}

return score
