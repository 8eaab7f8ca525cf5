-- The Another course of NullpoMino's Time Attack.

--- A delay that is given for each level. The last holds from there on.
---@param frames integer[]
---@return fun(game: luamino.Game): integer
local function by_level(frames)
  return function(game)
    return frames[math.max(1, math.min(game.level, #frames))]
  end
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "High hurdles",
  description = "Clear 150 lines at instant gravity, with a minute for every ten.",
  group = "Arcade",
  order = 19,
  variant_of = "hurdles",
  extends = "hurdles",
  ranks = { 600, 420, 320, 250, 200 },

  gravity = 20,
  vars = { limits = { 60 } },
  timing = {
    entry = by_level({ 18, 14, 14, 14, 12, 12, 10, 8, 7, 6 }),
    clear = by_level({ 14, 8, 8, 5 }),
    lock = by_level({ 28, 24, 22, 20, 18, 14, 14, 13 }),
  },
}
