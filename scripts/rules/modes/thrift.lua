---@type luamino.Mode
return {
  kind = "mode",
  title = "Thrift",
  description = "Get all the attack that you can out of 40 lines.",
  group = "Challenges",
  order = 11,
  variant_of = "attack_race",
  ranks = { 25, 40, 55, 70, 90 },

  goal = { lines = 40 },
  timing = { lock = 60 },
  rank = "attack",
  fields = {
    score = false,
    level = false,
    attack = { title = "Attack", order = 1 },
    efficiency = {
      title = "Attack a line",
      order = 2,
      value = function(game)
        return ("%.2f"):format(game.attack / math.max(1, game.lines))
      end,
    },
  },
}
