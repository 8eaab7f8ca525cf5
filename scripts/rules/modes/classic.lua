-- Type A of the NTSC NES game. shared/console.lua has its controls.

local console = require("shared/console")
local row_at = require("shared/sampled").row_at

--- From this level, a row in this many frames.
-- stylua: ignore
local SPEEDS = {
  { 0, 48 }, { 1, 43 }, { 2, 38 }, { 3, 33 }, { 4, 28 }, { 5, 23 }, { 6, 18 }, { 7, 13 }, { 8, 8 },
  { 9, 6 }, { 10, 5 }, { 13, 4 }, { 16, 3 }, { 19, 2 }, { 29, 1 },
}

--- For a piece that locks with its pivot in this row or higher, this entry delay.
local ENTRY_DELAYS = { { 0, 10 }, { 2, 12 }, { 6, 14 }, { 10, 16 }, { 14, 18 } }

--- How many times the level has risen by the time that `lines` are cleared.
---@param start integer the level
---@param lines integer
---@return integer
local function rises(start, lines)
  local first = math.min(10 * start + 10, math.max(100, 10 * start - 50))
  return math.max(0, (lines - first) // 10 + 1)
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Classic",
  description = "The 8-bit console game: no hold, no hard drop and no second chance.",
  group = "Console",
  order = 1,
  scene = "eight_bit",
  music = "snowfield",
  extends = console.settings(2),

  ranks = {
    10000,
    50000,
    150000,
    400000,
    999999,
    ["level=*"] = { 10000, 50000, 150000, 400000, 999999 },
  },
  rotation = "nes",
  randomizer = "nes",
  handling = { das = 16, arr = 6 },
  options = { level = { title = "Start level", setting = "levels.first", min = 0, max = 19 } },

  gravity = function(game)
    return 1 / row_at(SPEEDS, game.level)[2]
  end,

  timing = {
    rate = 60.0988,
    -- Every pivot is in the second row of its piece's box.
    entry = function(game)
      local piece = game.last_lock and game.last_lock.piece
      return row_at(ENTRY_DELAYS, piece and piece.y + piece.type.scale or 0)[2]
    end,
    -- The rows vanish in five steps, each on a frame whose number is a multiple of 4.
    clear = function(game)
      return 20 - game.frame % 4
    end,
  },

  on_clear = function(game, clear)
    local start = game.settings.levels.first
    game.level = game.level + rises(start, game.lines) - rises(start, game.lines - clear.lines)
    console.pay(game, clear.lines)
  end,
}
