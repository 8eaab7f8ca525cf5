-- A mode. Save this file while you play it, and the game takes up the change.

---@type luamino.Mode
return {
  kind = "mode",
  title = "TITLE",
  description = "Clear 20 lines. Clear several at once for a bonus.",

  extends = "marathon", -- What is not said here comes from there. `luamino list` shows the ids.
  board = { width = 10, height = 20 },
  goal = { lines = 20 },
  -- pieces = "pentominoes",
  -- gravity = 1 / 30, -- rows a frame, or a function of the game

  -- Hooks tell you what has happened. Others are on_start, on_spawn, on_lock and on_frame.
  on_clear = function(game, clear)
    if clear.lines >= 2 then
      game.score = game.score + 1000
      game:say("Bonus!")
    end
  end,

  -- `luamino check` plays these.
  tests = {
    {
      name = "an O fills the gap",
      board = { "####..####", "####..####" },
      queue = { "O" },
      inputs = "hard",
      expect = { lines = 2, board = {} },
    },
  },
}
