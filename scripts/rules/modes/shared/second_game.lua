--- What the modes of the second Grand Master game share: its delays and its score.
local second = {}

--- From each level, in frames. The third game uses them too, and only it reaches the last three.
second.DELAYS = {
  { 0, entry = 27, entry_after_clear = 27, clear = 40, lock = 30, das = 15 },
  { 500, entry = 27, entry_after_clear = 27, clear = 25, lock = 30, das = 9 },
  { 600, entry = 27, entry_after_clear = 18, clear = 16, lock = 30, das = 9 },
  { 700, entry = 18, entry_after_clear = 14, clear = 12, lock = 30, das = 9 },
  { 800, entry = 14, entry_after_clear = 8, clear = 6, lock = 30, das = 9 },
  { 900, entry = 14, entry_after_clear = 8, clear = 6, lock = 17, das = 7 },
  { 1000, entry = 8, entry_after_clear = 8, clear = 6, lock = 17, das = 7 },
  { 1100, entry = 7, entry_after_clear = 7, clear = 5, lock = 15, das = 7 },
  { 1200, entry = 6, entry_after_clear = 6, clear = 4, lock = 15, das = 7 },
}

--- The gravity of its mode for beginners: from this level, this many 256ths of a row a frame.
-- stylua: ignore
second.GENTLE_GRAVITY = {
  { 0, 4 }, { 8, 5 }, { 19, 6 }, { 35, 8 }, { 40, 10 }, { 50, 12 }, { 60, 16 }, { 70, 32 },
  { 80, 48 }, { 90, 64 }, { 100, 4 }, { 108, 5 }, { 119, 6 }, { 125, 8 }, { 131, 12 }, { 139, 32 },
  { 149, 48 }, { 156, 80 }, { 164, 112 }, { 174, 128 }, { 180, 144 }, { 200, 16 }, { 212, 48 },
  { 221, 80 }, { 232, 112 }, { 244, 144 }, { 256, 176 }, { 267, 192 }, { 277, 208 }, { 287, 224 },
  { 295, 240 }, { 300, 5120 },
}

--- The first game's score, with more for sonic drops, for the level and for a quick placement.
---@param factor integer
---@return luamino.Scoring
function second.scoring(factor)
  local combo, dropped, speed = 1, 0, 0
  return {
    on_spawn = function()
      dropped = 0
    end,

    on_drop = function(_, rows, kind)
      dropped = dropped + (kind == "soft" and rows or 2 * rows)
    end,

    on_lock = function(game, lock)
      local delay = math.min(game.settings.timing.lock, 30)
      speed = math.max(0, delay - (game.frame + 1 - lock.piece.entered))
      if lock.lines == 0 then combo = 1 end
    end,

    on_clear = function(game, clear)
      local rows, bravo = clear.lines, clear.perfect and 4 or 1
      local level = game.level + rows
      combo = combo + 2 * rows - 2
      local points = (math.ceil(level / 4) + dropped) * rows * combo * bravo
      game.score = game.score + factor * (points + math.ceil(level / 2) + 7 * speed)
    end,
  }
end

return second
