-- Tries every move, looks at the stack that it leaves, and takes the tidiest.

--- How good a move is.
---@param view luamino.BotView
---@param move luamino.BotMove
---@param after luamino.Bitboard to work on
---@return number
local function judge(view, move, after)
  local lines, _, row = view.bitboard:place(move.mover, move.placement, after)
  -- A transition is a filled cell that touches an empty one, across or upwards.
  local top, holes, _, across, upwards, _, wells = after:measure()
  return 3 * lines - 5 * row + 4 * top - 8 * holes - 3 * across - 9 * upwards - 3 * wells
end

---@type luamino.Bot
return {
  kind = "bot",
  title = "Greedy",
  description = "Looks no further than the piece in hand, and never plans an attack.",

  think = function(view, bot)
    local after, values = view.bitboard:copy(), {}
    for _, move in ipairs(view.moves) do
      -- A pinch of chance breaks ties, so that two of these do not mirror each other.
      values[move] = judge(view, move, after) + bot.random:number() / 2
    end
    bot:spend(#view.moves)
    table.sort(view.moves, function(a, b)
      return values[a] > values[b]
    end)
    -- If gravity puts the first out of reach, the next is played.
    return view.moves
  end,
}
