local GOAL = 100

--- Makes it the goal to send a hundred lines.
---@type luamino.Modifier
return {
  fields = {
    score = false,
    level = false,
    time = { order = 0 },
    attack = { title = "Attack", max = GOAL, order = 1 },
  },

  steps = {
    award = function(game, inherited, clear)
      inherited(game, clear)
      if game.attack >= GOAL then game:finish("won", "goal") end
    end,
  },
}
