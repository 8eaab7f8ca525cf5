--- The match of an online room whose owner names none: one seed, and no attack reaches anyone.
---@type luamino.Match
return {
  kind = "match",
  title = "Race",
  rounds = 1,
  target = function() end,
  garbage = { cancel = false },
}
