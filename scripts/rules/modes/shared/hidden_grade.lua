--- The grades of the second and third Grand Master games. Clears earn points, which drain away, and
--- each hundred raise a hidden grade from 0 to 31.
local row_at = require("sampled").row_at

local hidden = { grade = 0 }

local TOP = 31

--- From this hidden grade, the points for one to four rows.
-- stylua: ignore
local POINTS = {
  { 0, 10, 20, 40, 50 }, { 1, 10, 20, 30, 40 }, { 3, 10, 15, 30, 40 }, { 4, 10, 15, 20, 40 },
  { 5, 5, 15, 20, 30 }, { 6, 5, 10, 20, 30 }, { 7, 5, 10, 15, 30 }, { 10, 2, 12, 13, 30 },
}

--- From this hidden grade, the frames in which a point drains away.
-- stylua: ignore
local DECAY = {
  { 0, 125 }, { 1, 80 }, { 3, 50 }, { 4, 45 }, { 7, 40 }, { 12, 30 }, { 15, 20 }, { 20, 15 },
  { 30, 10 },
}

--- What combos of 1 to 10 multiply the points by, in tenths.
local COMBOS = {
  { 10, 12, 12, 14, 14, 14, 14, 15, 15, 20 },
  { 10, 14, 15, 16, 17, 18, 19, 20, 21, 25 },
  { 10, 15, 18, 20, 22, 23, 24, 25, 26, 30 },
}

--- The hidden grade at which each of the shown grades starts, from 9 to S9.
local STARTS = { 0, 1, 2, 3, 4, 5, 7, 9, 12, 15, 18, 19, 20, 23, 25, 27, 29, 31 }

local points, combo, waited = 0, 1, 0

--- The names of the grades from 9 to S9, and then some more.
---@param higher string with spaces between them
---@return string[]
function hidden.names(higher)
  local names = {}
  for name in ("9 8 7 6 5 4 3 2 1 S1 S2 S3 S4 S5 S6 S7 S8 S9 " .. higher):gmatch("%S+") do
    names[#names + 1] = name
  end
  return names
end

--- The place of the shown grade among the `names`.
---@return integer
function hidden.shown()
  local place = #STARTS
  while STARTS[place] > hidden.grade do
    place = place - 1
  end
  return place
end

--- Adds the points to an arcade game. They stop after the clear that reaches level 999.
---@param base luamino.ModeSettings
---@param combo_rows integer the fewest rows that a combo multiplies. It does so for three sizes
---@return luamino.ModeSettings
function hidden.settings(base, combo_rows)
  local closed = false
  return {
    extends = base,

    on_frame = function(game)
      if not game.piece then return end
      waited = waited + 1
      if waited < row_at(DECAY, hidden.grade)[2] then return end
      points, waited = math.max(0, points - 1), 0
    end,

    on_lock = function(_, lock)
      if lock.lines == 0 then combo = 1 end
    end,

    on_clear = function(game, clear)
      local rows = math.min(clear.lines, 4)
      if closed or rows == 0 then return end
      local factors = COMBOS[rows - combo_rows + 1]
      local tenths = row_at(POINTS, hidden.grade)[rows + 1] * (factors and factors[combo] or 10)
      points = points + math.ceil(tenths / 10) * (1 + game.level // 250)
      if points >= 100 then
        hidden.grade, points = math.min(hidden.grade + 1, TOP), 0
      end
      if rows > 1 then combo = math.min(combo + 1, 10) end
      closed = game.level >= 999
    end,
  }
end

return hidden
