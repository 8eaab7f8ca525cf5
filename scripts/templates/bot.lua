-- A bot. For each piece it is shown every place where that can lock, and chooses one.

---@type luamino.Bot
return {
  kind = "bot",
  title = "TITLE",
  description = "Keeps the stack low and flat.",

  think = function(view, bot)
    local after = view.bitboard:copy() -- a board to try moves on
    local best, least = nil, math.huge
    for _, move in ipairs(view.moves) do
      local _, _, row = view.bitboard:place(move.mover, move.placement, after)
      local _, holes, _, _, _, bumpiness = after:measure()
      local cost = 8 * holes + 2 * row + bumpiness
      if cost < least then
        best, least = move, cost
      end
    end
    bot:spend(#view.moves) -- Work is counted in nodes, so that a slow machine plays the same game.
    return best
  end,
}
