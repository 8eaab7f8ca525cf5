local Game = require("support.game")
local t = require("support.test")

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
