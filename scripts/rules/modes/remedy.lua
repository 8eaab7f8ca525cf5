-- Capsules fall into a bottle of germs, and four of a colour in a row or a column pop.
local evaluate = require("shared/germ_hunting")
local palette = require("shared/palette")

local HALVES, GERMS, ALIKE = palette.cells(3, { shape = "capsule", joins = "piece" }), {}, {}
for i, half in ipairs(HALVES) do
  local style = assert(luamino.style(half))
  local letter = assert(style.letter):lower()
  GERMS[i] =
    luamino.cell({ color = style.color, letter = letter, shape = "blob", symbol = "angry" })
  ALIKE[i] = { half, GERMS[i] }
end

local LAST_LEVEL, SPEEDS = 20, { low = 1, medium = 2, high = 3 }
local germs, first_piece, killed, runs = 0, 0, 0, 0

--- Deals four germs a level. None is two cells from its like, so no three are ever in a line.
---@param game luamino.Game
local function fill_bottle(game)
  local board, random, free = game.board, game:random("germs"), {}
  local width, level = board:size(), math.min(game.level, LAST_LEVEL)
  for i = 1, width * math.min(math.max(10, (level + 7) // 2), game.settings.board.height - 3) do
    table.insert(free, random:integer(1, i), i - 1)
  end
  board:clear(board:find())
  germs, first_piece = 0, game.pieces
  for _, at in ipairs(free) do
    local x, y = at % width, at // width
    for try = 0, germs < 4 * level and 2 or -1 do
      local germ = GERMS[(germs + try) % 3 + 1]
      local is_near = board:get(x - 2, y) == germ or board:get(x + 2, y) == germ
      if not (is_near or board:get(x, y - 2) == germ or board:get(x, y + 2) == germ) then
        board:set(x, y, germ)
        germs = germs + 1
        break
      end
    end
  end
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Remedy",
  description = "Wipe out the germs, with four of a colour in a line. Each bottle has more.",
  music = "fizz",
  group = "Colour games",
  order = 3,
  scene = "laboratory",

  extends = palette.base,
  ranks = { 4000, 15000, 45000, 100000, 180000 },
  board = { width = 8, height = 16, hidden = 2 },
  pieces = { { name = "capsule", states = { "../ab", "a./b.", "../ba", "b./a." } } },
  colors = { cells = HALVES },
  rotation = { kicks = { default = { { 0, 0 }, { -1, 0 }, { 1, 0 }, { 0, -1 } } } },
  spawn = { align = "top", row = 0, drop = 0 },
  attack_per_row = 2,
  evaluate = evaluate(ALIKE),

  -- Capsules speed up after every ten, and slow down again for a new bottle.
  gravity = function(game)
    return 1.06 ^ math.min((game.pieces - first_piece) // 10, 30) * SPEEDS[game.options.speed] / 45
  end,

  matching = {
    fall = "linked",
    fixed = GERMS,
    row_time = 6,
    find = function(game)
      return game.board:runs({ min = 4, of = ALIKE })
    end,
  },

  steps = {
    resolve = function(game, inherited, lock)
      local frames = inherited(game, lock)
      if frames or germs > 0 or lock.chain == 0 then return frames end
      if game.in_match or game.level >= LAST_LEVEL then return game:finish("won", "goal") end
      game.level = game.level + 1
      fill_bottle(game)
      return 90
    end,

    receive = function(game, _, amount)
      for _ = 1, math.min(amount, 4) do
        game:scatter({ HALVES[game:random("garbage"):integer(1, 3)] })
      end
      return math.min(amount, 4)
    end,
  },

  on_start = function(game)
    if game.in_match then game.level = math.max(game.level, 8) end
    germs = #game.board:find({ of = GERMS })
    if game.board:height() == 0 then fill_bottle(game) end
  end,

  -- Each germ that one capsule kills is worth twice the last. Two runs or more attack.
  on_clear = function(game, clear)
    if clear.chain == 1 then
      killed, runs = 0, 0
    end
    for _ = #game.board:find({ of = GERMS }) + 1, germs do
      game.score = game.score + (100 * SPEEDS[game.options.speed] << math.min(killed, 5))
      killed, germs = killed + 1, germs - 1
    end
    local sent = runs > 1 and runs or 0
    runs = runs + #(clear.groups or {})
    clear.attack = runs > 1 and runs - sent or 0
  end,

  options = {
    level = { max = LAST_LEVEL },
    speed = { title = "Speed", choices = { "low", "medium", "high" }, default = "medium" },
  },
  -- stylua: ignore
  fields = { germs = { title = "Germs", order = 3, value = function() return germs end } },
}
