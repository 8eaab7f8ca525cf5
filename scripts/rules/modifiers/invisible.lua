---@type luamino.Modifier
return {
  kind = "modifier",
  title = "Invisible",
  description = "Pieces vanish as they lock. The stack is shown when the game ends.",
  order = 2,

  stack_opacity = 0,
  ghost = false,

  on_finish = function(game)
    game:set("stack_opacity", 1)
  end,
}
