-- Blocks of two colours. Squares of one colour light up, and a line that crosses the board in time
-- with the music takes them away.

local WIDTH, HEIGHT = 16, 10
local PLAIN, LIT, TAKEN = 1, 2, 3

--- The three looks of each colour.
-- stylua: ignore
local COLORS = {
  {
    luamino.cell({ color = "orange", letter = "A" }),
    luamino.cell({ color = "#ffd28a", letter = "a", mark = "◆" }),
    luamino.cell({ color = "#6b4a1f", letter = "x", mark = "◆" }),
  },
  {
    luamino.cell({ color = "blue", letter = "B" }),
    luamino.cell({ color = "#a9c8ff", letter = "b", mark = "●" }),
    luamino.cell({ color = "#26386b", letter = "y", mark = "●" }),
  },
}
local LOOKS = {} -- by any value of a colour
for _, looks in ipairs(COLORS) do
  LOOKS[looks[PLAIN]], LOOKS[looks[LIT]], LOOKS[looks[TAKEN]] = looks, looks, looks
end
local ALL_LIT, ALL_TAKEN =
  { COLORS[1][LIT], COLORS[2][LIT] }, { COLORS[1][TAKEN], COLORS[2][TAKEN] }

local taken, passed = 0, 0 -- squares that wait to pop, and that have popped in this pass

---@param board luamino.Board
---@param cell integer[]
---@param look integer
local function paint(board, cell, look)
  local value = board:get(cell[1], cell[2])
  local looks = LOOKS[value]
  if looks and value ~= looks[TAKEN] then board:set(cell[1], cell[2], looks[look]) end
end

--- Lights the cells that are in squares, and no others.
---@param game luamino.Game
local function light(game)
  local board, before = game.board, game.board:find({ of = ALL_LIT })
  for _, cell in ipairs(before) do
    paint(board, cell, PLAIN)
  end
  for _, square in ipairs(board:rectangles({ of = COLORS })) do
    for _, cell in ipairs(square) do
      paint(board, cell, LIT)
    end
  end
  if #board:find({ of = ALL_LIT }) > #before then game:play("mark") end
end

--- The line enters a column. What it has taken pops once it meets a column with nothing lit.
---@param game luamino.Game
---@param x integer
local function sweep(game, x)
  local board, found = game.board, false
  for _, square in ipairs(x > 0 and board:rectangles({ of = COLORS }) or {}) do
    local left, y = square[1][1], square[1][2]
    local value = board:get(left, y)
    if left == x - 1 and value == LOOKS[value][TAKEN] then taken = taken + 1 end
  end
  for _, cell in ipairs(x > 0 and board:find({ of = ALL_LIT }) or {}) do
    found = found or cell[1] == x
  end
  local cells = not found and board:find({ of = ALL_TAKEN })
  if cells and cells[1] then
    game:pop({ cells })
    game:settle({}, 6)
    light(game)
  end
  if x == 0 and passed >= 4 then
    game.score = game.score + 120 * passed
    game:say(("Bonus: %d squares"):format(passed))
    game:play("back_to_back")
  end
  if x == 0 then passed = 0 end
  for _, cell in ipairs(board:find({ of = ALL_LIT })) do
    if cell[1] == x then paint(board, cell, TAKEN) end
  end
  if found then game:play("pop", math.min(2 * taken, 24)) end
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Sweep",
  description = "Build squares of one colour before the line sweeps by on the beat.",
  group = "Colour games",
  order = 4,
  ranks = { 5000, 15000, 35000, 70000, 120000 },

  music = "daybreak",
  tempo = function(game)
    return math.min(112 + 2 * game.level, 144)
  end,
  gravity = function(game)
    return math.min(1.2 ^ game.level / 72, 1)
  end,
  board = { width = WIDTH, height = HEIGHT },
  pieces = { { name = "block", shape = "##/##" } },
  colors = { cells = { COLORS[1][PLAIN], COLORS[2][PLAIN] } },
  rotation = {},
  scoring = false,
  hold = false,
  previews = 3,
  timing = { entry = 4, lock = 24, reset = "step" },
  levels = { lines = 20 },
  fields = { lines = { title = "Squares" } },
  matching = {
    row_time = 1,
    find = function(game)
      light(game)
      return {}
    end,
  },

  on_beat = function(game, beat)
    sweep(game, 2 * beat % WIDTH)
    game:after(1800 / game.settings.tempo, function()
      sweep(game, (2 * beat + 1) % WIDTH)
    end)
  end,

  on_clear = function(game, clear)
    local board = game.board
    local is_plain = not (board:find({ of = COLORS[1] })[1] and board:find({ of = COLORS[2] })[1])
    local bonus = clear.perfect and 2000 or is_plain and 500 or 0
    if bonus == 500 then game:say("One colour") end
    game.score, game.lines = game.score + 40 * taken + bonus, game.lines + taken
    clear.attack = (passed + taken) // 3 - passed // 3 + bonus // 1000
    passed, taken = passed + taken, 0
  end,

  on_draw = function(game, canvas)
    local x = 2 * game.beat % WIDTH
    canvas:rect(math.max(0, x - 1), 0, math.min(x, 1), HEIGHT, "#ffe9a826")
    canvas:rect(x - 0.05, 0, 0.1, HEIGHT, "#ffe9a8")
    if passed + taken > 0 then
      canvas:text(passed + taken, x, HEIGHT + 0.1, 0.8, "white", "center")
    end
  end,

  -- Squares are good, pairs lead to squares, and whatever is not lit will stay.
  evaluate = function(game)
    local board = game.board
    local worth = 8 * #board:rectangles({ of = COLORS })
      + #board:rectangles({ of = COLORS, width = 2, height = 1 })
      + #board:rectangles({ of = COLORS, width = 1, height = 2 })
    for _, cell in ipairs(board:find({ of = { COLORS[1][PLAIN], COLORS[2][PLAIN] } })) do
      worth = worth - 2 - cell[2] / 2
    end
    return worth + 24 * game.lines - math.max(0, board:height() - 7) * 20
  end,

  -- stylua: ignore
  tests = {
    { name = "columns fall apart", board = { ".......B........" }, queue = { "AABA" },
      inputs = "hard", frames = 30, expect = { board = {
        ".......#........", ".......##.......", ".......##......." } } },
    { name = "a turn moves the colours", board = { "......A........B", "......A........B" },
      queue = { "BBAA" }, inputs = "cw hard", frames = 170, expect = { lines = 1 } },
    { name = "a square waits for the line", queue = { "AAAA" }, inputs = "hard", frames = 120,
      expect = { score = 0, board = { ".......##.......", ".......##......." } } },
    { name = "the line takes it, and the board is clear", queue = { "AAAA" }, inputs = "hard",
      frames = 170, expect = { score = 2040, lines = 1 } },
    { name = "four squares in a pass score four times", queue = { "AAAA" }, inputs = "hard",
      board = { "....AAA........B", "....AAA........A" }, frames = 270, expect = { score = 640,
      lines = 4 } },
  },
}
