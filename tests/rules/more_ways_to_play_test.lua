--- `dig`, `survival`, `pentomino` and `four_wide`.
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
