local incoming = require("shared/incoming")

local WAVES = 50

local survived = 0

--- Sends 22 lines, with 25 seconds to cancel the first wave and about 10 for the last.
---@param game luamino.Game
local function send_wave(game)
  if survived < 20 then
    incoming.add(game, 12, 1500 - 30 * survived, 0.3)
    incoming.add(game, 10, 1500 - 30 * survived, 0.2)
  else
    incoming.add(game, 14, 1100 - 10 * survived)
    incoming.add(game, 8, 1100 - 10 * survived, 0.3)
  end
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Onslaught",
  description = "Cancel 50 waves of 22 lines with your own attack, before they rise.",
  group = "Challenges",
  order = 13,
  variant_of = "attack_race",
  ranks = { 2, 10, 20, 35, 50 },

  extends = incoming.mode,
  rank = "waves",
  fields = {
    waves = {
      title = "Waves",
      order = 1,
      max = WAVES,
      value = function()
        return survived
      end,
    },
  },

  on_start = send_wave,

  on_spawn = function(game)
    if incoming.count() > 0 then return end
    survived = survived + 1
    if survived == WAVES then return game:finish("won", "goal") end
    send_wave(game)
  end,
}
