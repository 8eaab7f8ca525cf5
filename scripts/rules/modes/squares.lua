-- Whole pieces that fill a square of 4 by 4 turn to silver, or to gold if they are all alike.

local piece_tags = require("shared/piece_tags")

local GOLD = luamino.cell({ color = "gold", letter = "G", mark = "$" })
local SILVER = luamino.cell({ color = "silver", letter = "V", mark = "+" })

--- What a line through a square is worth.
local BONUS = { [GOLD] = 10, [SILVER] = 5 }

---@type table<integer, luamino.Piece?> the pieces that are in no square yet, by their cells' tag
local loose = {}
local squares = 0

--- The pieces of a square, if it holds nothing but whole loose pieces.
---@param board luamino.Board
---@param left integer
---@param bottom integer
---@param side integer
---@return table<integer, luamino.Piece>? by tag
local function whole_pieces(board, left, bottom, side)
  local pieces, cells = {}, 0
  for i = 0, side * side - 1 do
    local tag = piece_tags.of(board:get(left + i % side, bottom + i // side) or 0)
    local piece = loose[tag]
    if not piece then return nil end
    if not pieces[tag] then cells = cells + #piece.values end
    pieces[tag] = piece
  end
  return cells == side * side and pieces or nil
end

---@param game luamino.Game
---@param left integer
---@param bottom integer
---@param side integer
---@param wanted integer GOLD or SILVER
local function try_square(game, left, bottom, side, wanted)
  local pieces = whole_pieces(game.board, left, bottom, side)
  if not pieces then return end
  local _, first = next(pieces) ---@cast first -nil
  for _, piece in pairs(pieces) do
    if wanted == GOLD and piece.name ~= first.name then return end
  end
  for tag in pairs(pieces) do
    loose[tag] = nil
  end
  for i = 0, side * side - 1 do
    piece_tags.restyle(game.board, left + i % side, bottom + i // side, wanted)
  end
  squares = squares + 1
  game:say(wanted == GOLD and "Gold square" or "Silver square")
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Squares",
  description = "Build squares of 4 by 4 from whole pieces, and clear lines through them.",
  group = "More ways to play",
  order = 31,
  ranks = { 40, 120, 250, 500, 850 },

  scoring = "none",
  spins = { corners = false },
  goal = { frames = 3 * 60 * 60 },
  fields = {
    level = false,
    squares = {
      title = "Squares",
      value = function()
        return squares
      end,
    },
  },

  on_lock = function(game, lock)
    loose[piece_tags.add(game, lock)] = lock.piece
    local side = 4 * game.settings.scale
    for _, wanted in ipairs({ GOLD, SILVER }) do
      for bottom = game.board:height() - side, 0, -1 do
        for left = 0, game.settings.board.width - side do
          try_square(game, left, bottom, side, wanted)
        end
      end
    end
  end,

  on_clear = function(game, clear)
    local bonus, scale = 0, game.settings.scale
    for _, row in ipairs(clear.values) do
      for _, value in ipairs(row) do
        bonus = bonus + (BONUS[value & 0xffff] or 0)
      end
    end
    local lines = clear.lines + math.max(0, clear.lines - 3)
    game.score = game.score + lines + bonus // (4 * scale * scale)
  end,
}
