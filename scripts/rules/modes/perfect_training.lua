local carve = require("shared/carve")

local POSITIONS, ANSWER_FRAMES = 60, 240
local GRAY = luamino.cell({ color = "gray" })

local stack, solution ---@type luamino.Bitboard, luamino.Carved[]
local is_solved = false

--- Puts the position on the board, in place of what is there.
---@param game luamino.Game
local function lay_out(game)
  for y = 0, math.max(game.board:height(), stack:height()) - 1 do
    for x = 0, game.settings.board.width - 1 do
      game.board:set(x, y, stack:row(y) >> x & 1 == 1 and GRAY or 0)
    end
  end
end

--- Positions take three pieces at first, and one more after every fifteen.
---@param game luamino.Game
local function next_position(game)
  stack, solution = carve(game, 3 + game.vars.perfect // 15)
  is_solved = false
  lay_out(game)
  for _, piece in ipairs(solution) do
    table.insert(game.queue, game:new_piece(piece.type.name))
  end
end

--- The game ends only after a while, since the results would cover the board.
---@param game luamino.Game
local function show_answer(game)
  lay_out(game)
  for _, piece in ipairs(solution) do
    for i, cell in ipairs(piece.cells) do
      game.board:set(cell[1], cell[2], piece.type.values[i])
    end
  end
  game:after(ANSWER_FRAMES, function()
    game:finish("lost", "no_pieces")
  end)
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Perfect training",
  description = "Finish 60 perfect clears with the pieces given. A miss shows you the answer.",
  group = "Challenges",
  order = 32,
  variant_of = "perfect_hunt",
  ranks = { 5, 15, 30, 45, 60 },

  extends = require("shared/perfect_count"),
  hold = false,
  gravity = 0,
  timing = { clear = 20, lock = math.huge, resets = false },
  fields = { lines = false, perfect = { max = POSITIONS } },

  on_start = next_position,

  steps = {
    deal = function() end,
    spawn = function(game, inherited, piece)
      if game.status ~= "playing" then return end
      if is_solved then next_position(game) end
      if not piece and not game.queue[1] then return show_answer(game) end
      inherited(game, piece)
    end,
  },

  on_clear = function(game, clear)
    if not clear.perfect then return end
    is_solved, game.queue = true, {}
    if game.vars.perfect == POSITIONS then game:finish("won", "goal") end
  end,
}
