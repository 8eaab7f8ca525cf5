-- A scoring system: hooks that keep the score. A mode uses it by `scoring = "NAME"`.

---@type luamino.Scoring
return {
  kind = "scoring",
  title = "TITLE",

  on_drop = function(game, rows)
    game.score = game.score + rows
  end,

  on_clear = function(game, clear)
    -- `clear.combo` is 0 for the first clear of a run.
    game.score = game.score + 100 * clear.lines * clear.lines * (clear.combo + 1)
    clear.attack = clear.lines - 1 -- rows sent in a match
  end,
}
