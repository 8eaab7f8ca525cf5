local longest = 0

---@type luamino.Mode
return {
  kind = "mode",
  title = "Four wide",
  description = "Keep a combo going for 100 lines in a well four columns wide.",
  group = "More ways to play",
  order = 4,

  ranks = { 5000, 20000, 40000, 80000, 150000 },
  board = { width = 4 },
  -- With three cells left over, a piece of four can clear a row and leave three again.
  start = { board = { "#...", "##.." } },
  goal = { lines = 100 },
  options = { lines = { title = "Lines", setting = "goal.lines", choices = { 40, 100, 200 } } },
  fields = {
    level = false,
    run = {
      title = "Combo",
      order = 5,
      value = function(game)
        return math.max(0, game.combo)
      end,
    },
    longest = {
      title = "Best combo",
      order = 6,
      value = function()
        return longest
      end,
    },
  },

  on_clear = function(_, clear)
    longest = math.max(longest, clear.combo)
  end,
}
