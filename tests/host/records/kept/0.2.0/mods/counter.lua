return {
  kind = "mode",
  goal = { pieces = 3 },
  fields = { pieces = true },
  rank = "pieces",
  ranks = { 1, 2, 3, 4, 5 },
  progress = { games = 0, share = 0, note = "", won = false },
  on_finish = function(game)
    game.progress.games, game.progress.share = game.progress.games + 1, 0.5
    game.progress.note, game.progress.won = "déjà", true
  end,
}
