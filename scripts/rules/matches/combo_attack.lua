--- TETR.IO's attack, in which a combo multiplies what a clear sends.
local combo_attack = {}

local BASE = {
  none = { 0, 1, 2, 4 },
  mini = { 0, 1, 2, 4 },
  full = { 2, 4, 6, 10 },
}
local PERFECT = 10

--- Follows a player's back-to-back count: 0 for the first difficult clear of a chain, then 1, 2...
---@param clear luamino.Clear
---@param player luamino.Player
---@return integer count
---@return integer broken the count of the chain that this clear has ended, or 0
function combo_attack.chain(clear, player)
  local before = player.vars.chain or 0
  player.vars.chain = clear.back_to_back and before + 1 or 0
  return player.vars.chain, clear.back_to_back and 0 or before
end

--- The rows that a clear sends.
---@param clear luamino.Clear
---@param bonus number for its back-to-back count
---@return integer
function combo_attack.rows(clear, bonus)
  -- Cells that pop have no rows to count, so their mode says what they send.
  if clear.groups and clear.lines == 0 then return clear.attack end
  local base = BASE[clear.spin]
  local rows = clear.lines > 4 and base[4] + 2 * (clear.lines - 4) or base[clear.lines] or 0
  rows = (rows + bonus) * (1 + clear.combo / 4)
  if clear.combo >= 2 then rows = math.max(rows, math.log(1 + 1.25 * clear.combo)) end
  return math.floor(rows) + (clear.perfect and PERFECT or 0)
end

return combo_attack
