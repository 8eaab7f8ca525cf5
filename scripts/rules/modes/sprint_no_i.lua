---@type luamino.Mode
return {
  kind = "mode",
  title = "No I",
  family = "Handicap races",
  description = "A sprint in which the long piece never comes.",
  group = "Challenges",
  order = 50,
  ranks = { 240, 150, 90, 60, 40 },

  extends = "sprint",
  steps = {
    deal = function(game, inherited)
      local name
      -- There is a limit, since a randomizer may have nothing else to deal.
      for _ = 1, 100 do
        name = inherited(game)
        local is_long = false
        for _, type in ipairs(game.types) do
          is_long = is_long or type.name == name and (type.standard or name) == "I"
        end
        if not is_long then break end
      end
      return name
    end,
  },
}
