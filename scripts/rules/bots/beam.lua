local attack = require("beam_attack")
local search = require("beam_search")

--- Judges moves for staying alive: low, flat and with nothing buried.
---@type luamino.BeamJudge
local function survive(bitboard, _, lines, _, row)
  local top, holes, covering, across, upwards, _, wells = bitboard:measure()
  return 3 * lines - 4 * row, 4 * top - 12 * holes - covering - 3 * across - 8 * upwards - 3 * wells
end

---@type luamino.Bot
return {
  kind = "bot",
  title = "Beam",
  description = "Plans through the previews and hold. In a match it goes for quads and T-spins.",

  nodes = 3000,
  options = {
    style = { title = "Style", choices = { "auto", "safe", "attack" } },
  },

  think = function(view, bot)
    local style = bot.options.style
    if style == "attack" or style == "auto" and view.incoming then
      return search(view, bot, attack(view), 8, math.maxinteger)
    end
    -- A low, clean stack needs little thought.
    local top, holes = view.bitboard:measure()
    if top + holes <= view.height // 4 then return search(view, bot, survive, 2, 2) end
    return search(view, bot, survive, 5, 2 * top)
  end,
}
