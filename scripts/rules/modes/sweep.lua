-- Blocks of two colours. Squares of one colour light up, and a line that crosses the board in time
-- with the music takes them away.

local WIDTH, HEIGHT = 16, 10
local COLORS = {
  luamino.cell({ color = "orange", letter = "A", symbol = "diamond" }),
  luamino.cell({ color = "blue", letter = "B", symbol = "dot" }),
}
local SQUARES = { of = COLORS }

--- The data of a cell that the line has taken.
local TAKEN = 1

local lit, taken, passed = 0, 0, 0 -- squares on the board, that wait to pop, and that have popped

--- The line enters a column. What it has taken pops once it meets a column with no square.
---@param game luamino.Game
---@param x integer
local function sweep(game, x)
  local board, found = game.board, false
  for _, square in ipairs(board:rectangles(SQUARES)) do
    local left, y = square[1][1], square[1][2]
    if left == x - 1 and board:data(left, y) == TAKEN then taken = taken + 1 end
    found = found or x > 0 and (left == x - 1 or left == x)
  end
  if not found then game:pop({ board:find({ having = TAKEN }) }) end
  if x == 0 and passed >= 4 then
    game.score = game.score + 120 * passed
    game:say(("Bonus: %d squares"):format(passed))
    game:play("back_to_back")
  end
  if x == 0 then passed = 0 end
  for _, square in ipairs(board:rectangles(SQUARES)) do
    for _, cell in ipairs(square) do
      if cell[1] == x then board:set_data(x, cell[2], TAKEN) end
    end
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
  scene = "nightclub",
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
  colors = { cells = COLORS },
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
      local before = lit
      lit = #game.board:rectangles(SQUARES)
      if lit > before then game:play("mark") end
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
    game:settle({}, 6)
    lit, passed, taken = #board:rectangles(SQUARES), passed + taken, 0
  end,

  on_draw = function(game, canvas)
    for _, cell in ipairs(game.board:find({ having = TAKEN })) do
      canvas:rect(cell[1], cell[2], 1, 1, "#000000c0")
    end
    for _, square in ipairs(game.board:rectangles(SQUARES)) do
      canvas:rect(square[1][1], square[1][2], 2, 2, "#ffffff40", 0.15)
      canvas:rect(square[1][1], square[1][2], 2, 2, "white", { outline = 0.07, radius = 0.15 })
    end
    local x = 2 * game.beat % WIDTH
    canvas:rect(math.max(0, x - 1), 0, math.min(x, 1), HEIGHT, "#ffe9a826")
    canvas:rect(x - 0.05, 0, 0.1, HEIGHT, "#ffe9a8")
    if passed + taken > 0 then
      canvas:text(passed + taken, x, HEIGHT + 0.1, 0.8, "white", "center")
    end
  end,

  scene_data = function(game)
    return { line = 2 * game.beat % WIDTH, squares = game.board:rectangles(SQUARES) }
  end,

  evaluate = require("shared/square_building")(COLORS),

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
