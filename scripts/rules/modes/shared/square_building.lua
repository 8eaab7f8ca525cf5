--- How the bot judges a well in which squares of one colour clear. Squares are good, pairs lead to
--- squares, and whatever is in no square will stay.

--- Makes a mode's `evaluate`.
---@param colors integer[]
---@return fun(game: luamino.Game): number
return function(colors)
  return function(game)
    local board, rest = game.board, game.board:copy()
    local squares = board:rectangles({ of = colors })
    local worth = 8 * #squares
      + #board:rectangles({ of = colors, width = 2, height = 1 })
      + #board:rectangles({ of = colors, width = 1, height = 2 })
    rest:clear(squares)
    for _, cell in ipairs(rest:find()) do
      worth = worth - 2 - cell[2] / 2
    end
    return worth + 24 * game.lines - math.max(0, board:height() - 7) * 20
  end
end
