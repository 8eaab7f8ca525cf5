--- The guideline's figures that its scoring shares with other rules.
local guideline = {}

-- Each table starts at no rows.
local ATTACK = {
  none = { [0] = 0, 0, 1, 2, 4 },
  mini = { [0] = 0, 0, 1, 2, 4 },
  full = { [0] = 0, 2, 4, 6, 10 },
}
local COMBO_ATTACK = { [0] = 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5 }
local PERFECT = { [0] = 0, 800, 1200, 1800, 2000 }

--- Larger pieces clear more rows than the tables list, and each of those adds `step`.
---@param values table<integer, integer>
---@param lines integer
---@param step integer
---@return integer
function guideline.look_up(values, lines, step)
  return values[lines] or values[#values] + (lines - #values) * step
end

--- A hook that pays a point for each row of a soft drop, and two for each of a hard drop.
---@param game luamino.Game
---@param rows integer
---@param kind luamino.DropKind
function guideline.pay_drop(game, rows, kind)
  game.score = game.score + (kind == "hard" and 2 * rows or rows)
end

--- Makes a hook that pays for a lock which clears no rows, and so only for its spin.
---@param points table<luamino.Spin, table<integer, integer>> by spin and rows
---@return fun(game: luamino.Game, lock: luamino.Lock)
function guideline.pay_spin(points)
  return function(game, lock)
    if lock.lines == 0 then game.score = game.score + points[lock.spin][0] * game.level end
  end
end

--- The rows that a clear sends.
---@param clear luamino.Clear
---@return integer
function guideline.attack(clear)
  return guideline.look_up(ATTACK[clear.spin], clear.lines, 2)
    + guideline.look_up(COMBO_ATTACK, math.max(0, clear.combo), 0)
    + (clear.back_to_back and 1 or 0)
    + (clear.perfect and 10 or 0)
end

--- The points that a perfect clear adds, at level 1.
---@param clear luamino.Clear
---@return integer
function guideline.perfect_points(clear)
  if clear.back_to_back and clear.lines >= 4 then return 3200 end
  return guideline.look_up(PERFECT, clear.lines, 0)
end

return guideline
