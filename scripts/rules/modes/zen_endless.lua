local TOP_OUTS = { block_out = true, lock_out = true, top_out = true }

local restarts = 0

---@type luamino.Mode
return {
  kind = "mode",
  title = "Endless zen",
  family = "Zen",
  description = "No goal and no game over: if you top out, the board empties and you play on.",
  group = "Modern",
  order = 3.9,
  music = "drift",
  extends = "zen",

  rank = "lines",
  rank_unfinished = true,
  ranks = { 40, 150, 400, 1000, 2500 },
  fields = {
    restarts = {
      title = "Top-outs",
      value = function()
        return restarts
      end,
    },
  },

  steps = {
    finish = function(game, inherited, status, reason)
      -- A round needs a loser, and emptying an empty board would make no room.
      local survives = TOP_OUTS[reason] and not game.in_match and game.board:height() > 0
      if not survives or game.status ~= "playing" then return inherited(game, status, reason) end
      for y = game.board:height() - 1, 0, -1 do
        game.board:remove_row(y)
      end
      restarts, game.combo, game.back_to_back = restarts + 1, -1, false
      if game.piece then game:spawn(game.piece) end
    end,
  },
}
