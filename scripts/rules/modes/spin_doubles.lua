local doubles = 0

---@type luamino.Mode
return {
  kind = "mode",
  title = "T-spin doubles",
  family = "Strict clears",
  description = "Make all the T-spin doubles that you can. Any other clear ends the game.",
  group = "Challenges",
  order = 20,
  ranks = { 4, 10, 15, 18, 20 },

  gravity = 1 / 120,
  timing = { lock = math.huge, resets = false },
  rank = "doubles",
  fields = {
    score = false,
    level = false,
    lines = false,
    doubles = {
      title = "Doubles",
      order = 1,
      value = function()
        return doubles
      end,
    },
  },

  on_clear = function(game, clear)
    local is_t = clear.piece and clear.piece.type.standard == "T"
    if is_t and clear.lines == 2 and clear.spin ~= "none" then
      doubles = doubles + 1
    else
      game:say("Not a T-spin double")
      game:finish("lost", "wrong_clear")
    end
  end,
}
