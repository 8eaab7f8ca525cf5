-- The score of the first Grand Master game.

local combo = 1

---@type luamino.Scoring
return {
  kind = "scoring",
  title = "Arcade",
  description = "Clears pay by level and soft drop, times rows, combo and bravo.",

  on_drop = function(game, rows, kind)
    local data = game.piece.data
    if kind == "soft" then data.soft_rows = (data.soft_rows or 0) + rows end
  end,

  on_lock = function(_, lock)
    if lock.lines == 0 then combo = 1 end
  end,

  on_clear = function(game, clear)
    local rows, bravo = clear.lines, clear.perfect and 4 or 1
    local soft = clear.piece and clear.piece.data.soft_rows or 0
    combo = combo + 2 * rows - 2
    game.score = game.score + (math.ceil((game.level + rows) / 4) + soft) * rows * combo * bravo
  end,
}
