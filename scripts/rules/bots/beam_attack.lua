--- Judges moves for attack: it keeps a well for quads and builds slots for T-spins.

local W = {
  top = -1,
  danger = -12,
  holes = -26,
  covering = -2,
  across = -2,
  upwards = -4,
  bumps = -3,
  wells = -4,
  deep = 5,
  row = -1.5,
  slot = { [0] = 0, 14, 36 },
  chain = 10,
  held_t = 6,
  wasted_t = -16,
  attack = 14,
  burn = -16,
}

local ATTACK = {
  none = { 0, 1, 2, 4 },
  mini = { 0, 1, 2, 4 },
  full = { 2, 4, 6, 10 },
}
local COMBO = { [0] = 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4 }

--- The set's T, if it has one that spins, and how to place it pointing down with its tip at (0, 0).
---@param view luamino.BotView
---@return { name: string, mover: luamino.Mover, state: integer, x: integer, y: integer }?
local function find_t(view)
  for name, letter in pairs(view.standard) do
    local mover = view.movers[name]
    for _, placement in
      ipairs(letter == "T" and mover:placements(luamino.field(view.field:size())) or {})
    do
      local cells, state, x, y = mover:cells(placement), mover:unpack(placement)
      if #cells == 4 and cells[4][1] - cells[1][1] == 2 and cells[2][2] < cells[1][2] then
        return {
          name = name,
          mover = mover,
          state = state,
          x = x - cells[2][1],
          y = y - cells[2][2],
        }
      end
    end
  end
end

local rows = {}

--- Finds the highest place, open to the sky, where a T could spin in under one overhang.
---@param field luamino.Bitfield
---@param top integer
---@param full integer a full row
---@return integer? x of the T's tip
---@return integer? y
local function find_slot(field, top, full)
  field:rows(rows)
  local covered, roof, middle = 0, rows[top], rows[top - 1]
  for y = top - 2, 1, -1 do
    local floor, gap = rows[y], ~middle & full
    covered = covered | roof
    if covered == full then return end
    local found = gap & gap << 1 & gap >> 1 & ~(floor | covered) & floor << 1 & floor >> 1
    found = found ~= 0 and found & (covered << 1 ~ covered >> 1) & (roof << 1 | roof >> 1) or 0
    if found ~= 0 then
      local x = 0
      while found >> x & 1 == 0 do
        x = x + 1
      end
      return x, y - 1
    end
    roof, middle = middle, floor
  end
end

--- Makes the judge for one piece's search.
---@param view luamino.BotView
---@return luamino.BeamJudge
return function(view)
  local t, spun = find_t(view), view.field:copy()
  local full = ~(-1 << view.field:size())
  local safe_top = view.height * 0.55 - (view.incoming or 0)
  local t_name = t and t.name

  ---@param field luamino.Bitfield
  ---@return number worth
  ---@return integer top
  ---@return integer holes
  local function stack(field)
    local top, holes, covering, across, upwards, bumps, wells, deep = field:measure()
    local worth = W.top * top
      + W.holes * holes
      + W.covering * covering
      + W.across * across
      + W.upwards * upwards
      + W.bumps * (bumps - deep)
      + W.wells * (wells - deep * (deep + 1) // 2)
      + W.deep * (deep < 5 and deep or 5)
    if top > safe_top then worth = worth + W.danger * (top - safe_top) ^ 2 end
    return worth, top, holes
  end

  return function(node, field, name, hold, lines, spin, row, floor)
    local worth, top, holes = stack(field)
    local reward, chained = W.row * row, node.back_to_back
    if lines > 0 then
      chained = lines >= 4 or spin ~= "none"
      local attack = (ATTACK[spin][lines] or 2 * lines - 4) + (COMBO[node.combo + 1] or 5)
      attack = attack + (chained and node.back_to_back and 1 or 0) + (top == 0 and 10 or 0)
      reward = reward + W.attack * attack + W.burn * lines
    end
    if name == t_name and (spin ~= "full" or lines == 0) then reward = reward + W.wasted_t end
    if t and holes > 0 and top >= 3 and reward + worth + 160 > floor then
      local x, y = find_slot(field, top, full)
      if x then
        local cleared = field:place(t.mover, t.mover:pack(t.state, x + t.x, y + t.y), spun)
        worth = math.max(worth, stack(spun) + W.slot[cleared])
      end
    end
    return reward, worth + (chained and W.chain or 0) + (hold == t_name and W.held_t or 0)
  end
end
