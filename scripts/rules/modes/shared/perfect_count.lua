--- What a mode extends to be ranked by its perfect clears, which it counts in `game.vars.perfect`.
---@type luamino.ModeSettings
return {
  vars = { perfect = 0 },
  rank = "perfect",
  fields = {
    score = false,
    level = false,
    perfect = {
      title = "Perfect clears",
      order = 1,
      value = function(game)
        return game.vars.perfect
      end,
    },
  },

  on_clear = function(game, clear)
    if clear.perfect then game.vars.perfect = game.vars.perfect + 1 end
  end,
}
