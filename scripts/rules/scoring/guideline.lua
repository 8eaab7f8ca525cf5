-- Each table starts at no rows.
local POINTS = {
  none = { [0] = 0, 100, 300, 500, 800 },
  mini = { [0] = 100, 200, 400, 600, 900 },
  full = { [0] = 400, 800, 1200, 1600, 2000 },
}
local PERFECT = { [0] = 0, 800, 1200, 1800, 2000 }
local ATTACK = {
  none = { [0] = 0, 0, 1, 2, 4 },
  mini = { [0] = 0, 0, 1, 2, 4 },
  full = { [0] = 0, 2, 4, 6, 10 },
}
local COMBO_ATTACK = { [0] = 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5 }

--- Larger pieces clear more rows than the tables list, and each of those adds `step`.
---@param values table<integer, integer>
---@param lines integer
---@param step integer
---@return integer
local function look_up(values, lines, step)
  return values[lines] or values[#values] + (lines - #values) * step
end

---@type luamino.Scoring
return {
  kind = "scoring",
  title = "Guideline",
  description = "Points for clears, spins, back-to-backs, combos and perfect clears.",

  on_drop = function(game, rows, kind)
    game.score = game.score + (kind == "hard" and 2 * rows or rows)
  end,

  on_lock = function(game, lock)
    if lock.lines == 0 then game.score = game.score + POINTS[lock.spin][0] * game.level end
  end,

  on_clear = function(game, clear)
    local points = look_up(POINTS[clear.spin], clear.lines, 400)
    local attack = look_up(ATTACK[clear.spin], clear.lines, 2)
    if clear.back_to_back then
      points, attack = points * 3 // 2, attack + 1
    end
    if clear.perfect then
      local repeated = clear.back_to_back and clear.lines >= 4
      points = points + (repeated and 3200 or look_up(PERFECT, clear.lines, 0))
      attack = attack + 10
    end
    game.score = game.score + (points + 50 * clear.combo) * game.level
    clear.attack = attack + look_up(COMBO_ATTACK, clear.combo, 0)
  end,
}
