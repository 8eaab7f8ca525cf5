local incoming = require("shared/incoming")

local LINES_A_WAVE, MOST_WAITING = 3, 20
local FRAMES_A_ROW = { 30, 20, 10, 5 }

local waves, last_wave = 0, 0

--- The frames between waves: six seconds at first, and one from wave 140.
---@return integer
local function interval()
  return math.max(360 - 4 * waves, 280 - 2 * waves, 200 - waves, 60)
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Siege",
  description = "Waves of messy garbage come ever faster. Cancel them or dig them out.",
  group = "Challenges",
  order = 14,
  variant_of = "attack_race",
  ranks = { 10, 40, 70, 100, 120 },

  extends = incoming.mode,
  previews = 3,
  gravity = function()
    return 1 / FRAMES_A_ROW[math.min(waves // 60 + 1, #FRAMES_A_ROW)]
  end,
  rank = "waves",
  fields = {
    waves = {
      title = "Waves",
      order = 1,
      value = function()
        return waves
      end,
    },
  },

  on_frame = function(game)
    if game.frame - last_wave < interval() or incoming.count() >= MOST_WAITING then return end
    for _ = 1, LINES_A_WAVE do
      incoming.add(game, 1, 2 * interval())
    end
    waves, last_wave = waves + 1, game.frame
  end,
}
