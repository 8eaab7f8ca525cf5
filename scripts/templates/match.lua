-- A match: the rules between the boards of a versus game.

---@type luamino.Match
return {
  kind = "match",
  title = "TITLE",
  description = "Every line is sent, and combos send more.",
  extends = "versus",

  rounds = 2, -- to win
  garbage = { cancel = true, delay = 60 }, -- Rows wait this many frames before they can rise.

  -- The rows that a clear sends.
  attack = function(clear)
    return clear.lines + clear.combo
  end,
}
