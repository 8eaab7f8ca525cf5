---@type luamino.Match
return {
  kind = "match",
  title = "Race",
  description = "The same pieces and no garbage. Reach the mode's goal first, or last the longest.",
  order = 9,

  rounds = 1,
  target = function() end,
  garbage = { cancel = false },
}
