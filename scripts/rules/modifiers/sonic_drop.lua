---@type luamino.Modifier
return {
  kind = "modifier",
  title = "Sonic drop",
  description = "Up drops the piece all the way without locking it.",
  order = 5,

  actions = { sonic = { keys = { "up" } } },
}
