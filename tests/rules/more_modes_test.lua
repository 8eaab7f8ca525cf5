local Game = require("support.game")
local support = require("rules.support")
local t = require("support.test")

local field = support.field

t.test("dig: ten lines at a time, each with its gap in a new column", function()
  local game = Game.new({ mode = "dig" })
  local board = game:board()
  t.equal({ #board, field(game, "garbage") }, { 10, 18 })
  for i, row in ipairs(board) do
    assert(row:find("^#*%.#*$") and row ~= board[i - 1], row)
  end
end)

t.test("dig: garbage is topped up, and clearing the last of it wins", function()
  local body = [[on_press = function(game, action)
    if action == "flip" then game:clear({ 0, 1, 2 }) game:spawn() end
  end]]
  local game = support.variant("dig", body, {})
  t.equal({ #game:tap("flip"):board(), field(game, "garbage") }, { 10, 15 })
  t.equal({ #game:tap("flip flip flip flip"):board(), game:state().status }, { 3, "playing" })
  t.equal(game:tap("flip"):state().status, "won")
end)

t.test("dig: with big pieces, the gaps are big too", function()
  local board = Game.new({ mode = "dig", with = { "big" } }):board()
  for i = 1, 9, 2 do
    t.equal({ board[i + 1], board[i]:find("..", 1, true) % 2 }, { board[i], 1 })
  end
end)

t.test("survival: a line every five seconds, sooner after ten, until the stack tops out", function()
  local game = support.variant("survival", "gravity = 0", {})
  t.equal({ #game:to(300):board(), #game:to(301):board(), #game:to(3001):board() }, { 0, 1, 10 })
  t.equal({ game:state().level, #game:to(3280):board(), #game:to(3281):board() }, { 2, 10, 11 })
  t.equal(game:to(20000):state().status, "lost")
end)

t.test("pentomino deals pieces of five cells", function()
  t.equal(#Game.new({ mode = "pentomino" }):state().piece.cells, 5)
end)

t.test("four_wide keeps the best combo", function()
  local game = Game.new({ mode = "four_wide", queue = "IIIO" }):play("hard hard hard")
  t.equal({ game:board(), field(game, "run") }, { { "#...", "##.." }, 2 })
  t.equal({ field(game:play("hard"), "run"), field(game, "longest") }, { 0, 2 })
end)

t.test("invisible hides the stack until the end", function()
  local game = Game.new({ with = { "invisible" } })
  t.equal(game:play("hard").session:view().stack_opacity, 0)
  t.equal(game:play(("hard "):rep(30)).session:view().stack_opacity, 1)
end)

t.test("all_spin pays for an S that cannot move", function()
  local function score(with)
    local board = { "......#...", "####..####", "###..#####" }
    local game = Game.new({ mode = "zen", with = with, queue = "S", board = board })
    return game:play("ccw right sonic ccw hard"):state().score - 17
  end
  t.equal({ score({}), score({ "all_spin" }) }, { 300, 1200 })
end)

local function cascade(queue, board, actions)
  local body = "board = { width = 6 }, on_clear = function(_, clear) print(clear.chain) end"
  local game = Game.new({ body = body, with = { "cascade" }, queue = queue, board = board })
  return game:play(actions)
end

t.test("cascade: what is left of a piece falls, and fills another row", function()
  local game = cascade("L", { "...###", "##.###" }, "left hard")
  t.equal({ game:board(), game.printed, game:state().lines }, { {}, { "1", "2" }, 2 })
end)

t.test("cascade: touching pieces fall apart, even of one colour, but each stays whole", function()
  local game = cascade("OOO", { "####..", "#....#", "#....." }, "left left hard hard")
  t.equal(game:board(), { "####..", "####..", "####..", "#....#", "#....." })
  t.equal(game:play("right right hard"):board(), { "##....", "#.....", "#.##.#" })
end)

t.test("cascade: nothing falls without a clear", function()
  t.equal(cascade("O", { "#.....", "......" }, "hard"):board(), { "#.##..", "..##.." })
end)

t.test("cascade: a clear cuts a piece's links", function()
  -- The T's stem is left hanging from nothing, and drops down the well.
  local game = cascade("T", { "...###", "#.###.", "#.###." }, "flip left hard")
  t.equal(game:board(), { "#.###.", "#####." })
end)

t.test("cascade: groups that are hooked round each other fall together", function()
  local board = { "JJJ...", "JLL...", "JJL...", ".LL...", "####..", "....##", "....##" }
  local game = cascade("O", board, "right right hard")
  t.equal(game:board(), { "###...", "###.##", "###.##", ".##.##" })
end)

t.test("sonic_drop lands a piece without locking it, in every kind of mode", function()
  for _, mode in ipairs({ "marathon", "master", "classic" }) do
    local game = Game.new({ mode = mode, with = { "sonic_drop" } }):play("sonic")
    t.equal({ game:bottom(), game:state().pieces }, { 0, 0 }, mode)
  end
end)
