return {
  kind = "mode",
  extends = "zen",
  board = { width = 4 },
  on_clear = function(game, clear)
    clear.attack = clear.attack + math.random(1, 3)
    game.vars.clears = (game.vars.clears or 0) + 1
  end,
}
