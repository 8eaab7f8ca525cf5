-- Stages to win one after another. Each is a mode written in place, and its stars are saved under
-- its `id`, so you can add stages and move them later.

---@type luamino.Campaign
return {
  kind = "campaign",
  title = "TITLE",
  description = "A quad, a race and a duel.",

  stages = {
    {
      id = "quad",
      chapter = "Warming up",
      title = "Four at once",
      text = "Turn the piece with {cw}, and drop it into the gap with {hard}.",
      start = {
        board = { "#####.####", "#####.####", "#####.####", "#####.####" },
        queue = { "I" },
      },
      goal = { lines = 4 },
      stars = { pieces = { 5, 1 } },
      solution = "cw hard",
    },
    {
      id = "race",
      title = "Ten lines",
      text = "Clear ten lines as fast as you can.",
      extends = "sprint",
      goal = { lines = 10 },
      stars = { time = { 60, 30 } },
    },
    {
      id = "duel",
      chapter = "The duel",
      title = "Rusty",
      text = "Send garbage until the bot tops out.",
      needs_stars = 3,
      opponent = { name = "Rusty", bot = "greedy", speed = 0.5 },
      stars = { time = { 180, 90 } },
    },
  },
}
