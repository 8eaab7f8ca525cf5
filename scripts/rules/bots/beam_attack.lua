--- Judges moves for attack: it keeps a well for quads and builds slots for T-spins.

-- What each feature of a stack is worth; `bitboard:measure` defines most of them.
local TOP <const> = -1
local HOLE <const> = -26
local COVERING <const> = -2
local ACROSS <const> = -2
local UPWARDS <const> = -4
local BUMP <const> = -3
local SIDE_WELLS <const> = -4
local MAIN_WELL <const> = 5 -- for each of its first five rows
local DANGER <const> = -12 -- times the square of the rows above a safe height
local CHAIN <const> = 10 -- the next difficult clear would be back-to-back
local HELD_T <const> = 6
local SLOT = { [0] = 0, 14, 36 } -- by the rows that a T would clear in it

-- What a move earns.
local ROW <const> = -1.5
local SENT <const> = 14
local CLEARED <const> = -16 -- so a row is only worth clearing for more than one sent
local WASTED_T <const> = -16

--- A slot rarely raises a stack's worth by more than this, so below that it is not looked for.
local SLOT_HOPE <const> = 120

local ATTACK = { none = { 0, 1, 2, 4 }, mini = { 0, 1, 2, 4 }, full = { 2, 4, 6, 10 } }
local COMBO = { [0] = 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4 }

--- The set's T, and its position when it points down with its tip at (0, 0).
---@param view luamino.BotView
---@return { name: string, mover: luamino.Mover, state: integer, x: integer, y: integer }?
local function find_t(view)
  for name, letter in pairs(view.standard) do
    local mover = view.movers[name]
    local resting = letter == "T" and mover:placements(luamino.bitboard(view.bitboard:size())) or {}
    for _, placement in ipairs(resting) do
      local cells, state, x, y = mover:cells(placement), mover:unpack(placement)
      local tip = cells[2]
      if #cells == 4 and cells[4][1] - cells[1][1] == 2 and tip[2] < cells[1][2] then
        return { name = name, mover = mover, state = state, x = x - tip[1], y = y - tip[2] }
      end
    end
  end
end

local rows = {}

--- Finds the highest place, open to the sky, where a T could spin in under one overhang.
---@param bitboard luamino.Bitboard
---@param top integer at least 3
---@param full integer a full row
---@return integer? x of the T's tip
---@return integer y
local function find_slot(bitboard, top, full)
  bitboard:rows(rows)
  local covered, roof, middle = 0, rows[top], rows[top - 1]
  for y = top - 2, 1, -1 do
    local floor, gap = rows[y], ~middle & full
    covered = covered | roof
    if covered == full then break end
    local tips = gap & gap << 1 & gap >> 1 & ~(floor | covered) & floor << 1 & floor >> 1
    tips = tips & (covered << 1 ~ covered >> 1) & (roof << 1 | roof >> 1)
    if tips ~= 0 then
      local x = 0
      while tips >> x & 1 == 0 do
        x = x + 1
      end
      return x, y - 1
    end
    roof, middle = middle, floor
  end
  return nil, 0
end

---@param bitboard luamino.Bitboard
---@param safe_top number
---@return number worth
---@return integer top
---@return integer holes
local function appraise(bitboard, safe_top)
  local top, holes, covering, across, upwards, bumps, wells, deep = bitboard:measure()
  local worth = (
    TOP * top
    + HOLE * holes
    + COVERING * covering
    + ACROSS * across
    + UPWARDS * upwards
  )
    + (BUMP * (bumps - deep) + SIDE_WELLS * (wells - deep * (deep + 1) // 2))
    + MAIN_WELL * (deep < 5 and deep or 5)
  if top > safe_top then worth = worth + DANGER * (top - safe_top) * (top - safe_top) end
  return worth, top, holes
end

--- The rows that a clear would send by the guideline's table.
---@param node luamino.BeamNode before it
---@param lines integer
---@param spin luamino.Spin
---@param is_perfect boolean
---@return integer
local function attack_of(node, lines, spin, is_perfect)
  local attack = (ATTACK[spin][lines] or 2 * lines - 4) + (COMBO[node.combo + 1] or 5)
  if node.back_to_back and (lines >= 4 or spin ~= "none") then attack = attack + 1 end
  return attack + (is_perfect and 10 or 0)
end

--- Makes the judge for one piece's search.
---@param view luamino.BotView
---@return luamino.BeamJudge
return function(view)
  local t, spun = view.spins and find_t(view), view.bitboard:copy()
  local t_name, full = t and t.name or "", ~(-1 << view.bitboard:size())
  local safe_top = view.height * 0.55 - (view.incoming or 0)

  return function(bitboard, turn, lines, spin, row, floor)
    local worth, top, holes = appraise(bitboard, safe_top)
    local reward, is_chained = ROW * row, turn.node.back_to_back
    if lines > 0 then
      is_chained = lines >= 4 or spin ~= "none"
      reward = reward + SENT * attack_of(turn.node, lines, spin, top == 0) + CLEARED * lines
    end
    if reward + worth + SLOT_HOPE < floor then return reward, worth end
    if turn.name == t_name and (spin ~= "full" or lines == 0) then reward = reward + WASTED_T end
    if t and holes > 0 and top >= 3 then
      -- A slot looks like a hole, so the stack is also judged as it would be after the spin.
      local x, y = find_slot(bitboard, top, full)
      if x then
        local cleared = bitboard:place(t.mover, t.mover:pack(t.state, x + t.x, y + t.y), spun)
        worth = math.max(worth, appraise(spun, safe_top) + (SLOT[cleared] or 0))
      end
    end
    return reward, worth + (is_chained and CHAIN or 0) + (turn.hold == t_name and HELD_T or 0)
  end
end
