---@param game luamino.Game
---@return integer
local function full_rows(game)
  return #game.board:full_rows()
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Tower",
  description = "Nothing clears. Fill as many rows as you can before you top out.",
  group = "Challenges",
  order = 41,
  variant_of = "zigzag",
  ranks = { 8, 12, 16, 18, 20 },

  timing = { lock = 60 },
  rank = "full",
  fields = {
    score = false,
    level = false,
    lines = false,
    full = {
      title = "Full rows",
      order = 1,
      value = full_rows,
      max = function(game)
        return game.settings.board.height
      end,
    },
  },

  steps = { resolve = function() end },

  on_lock = function(game)
    if full_rows(game) >= game.settings.board.height then game:finish("won", "goal") end
  end,
}
