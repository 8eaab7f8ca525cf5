-- The modern rules. Figures are worked out from the guideline's tables.
local Game = require("support.game")
local t = require("support.test")

local function floating(queue, board)
  return Game.new({ body = "gravity = 0", queue = queue, board = board })
end

local function well(rows, row)
  local board = {}
  for i = 1, rows do
    board[i] = row or "#########."
  end
  return board
end

local I_IN_WELL = "cw right right right right hard "

t.test("pieces enter centred, and drop one row at once", function()
  t.equal(floating("I"):state().piece.cells, { { 3, 19 }, { 4, 19 }, { 5, 19 }, { 6, 19 } })
  t.equal(floating("O"):state().piece.cells, { { 4, 19 }, { 4, 20 }, { 5, 19 }, { 5, 20 } })
  t.equal(floating("T"):state().piece.cells, { { 3, 19 }, { 4, 19 }, { 4, 20 }, { 5, 19 } })
end)

t.test("gravity follows the level", function()
  local function row_after(level, frames)
    return Game.new({ queue = "T", options = { level = level } }):to(frames):bottom()
  end
  t.equal({ row_after(1, 60), row_after(1, 61) }, { 19, 18 })
  t.equal({ row_after(10, 38), row_after(10, 39) }, { 10, 9 }, "0.06415 s a row")
  t.equal(Game.new({ body = "gravity = 20", queue = "T" }):bottom(), 0)
end)

t.test("hold swaps once a piece, and the piece comes back unturned", function()
  local game = floating("TIO"):tap("cw left hold hold")
  t.equal({ game:state().hold, game:state().piece.name }, { "T", "I" })
  local state = game:tap("hard hold"):state()
  t.equal({ state.hold, state.piece.name, state.piece.state, game:left() }, { "O", "T", 0, 3 })
end)

t.test("a resting piece locks after 30 frames", function()
  local game = floating("T"):tap("sonic")
  t.equal({ game:to(30):state().pieces, game:to(31):state().pieces }, { 0, 1 })
end)

t.test("14 moves restart the lock delay, and the 15th locks", function()
  local game = floating("O"):tap("sonic")
  for move = 1, 14 do
    game:to(move * 20):tap(move % 2 == 0 and "left" or "right")
  end
  t.equal(game:to(300):state().pieces, 0)
  t.equal(game:tap("right"):to(301):state().pieces, 1)
end)

t.test("a blocked shift restarts nothing", function()
  t.equal(
    floating("O"):tap("left left left left sonic"):to(25):tap("left"):to(31):state().pieces,
    1
  )
end)

t.test("a new lowest row gives the moves back", function()
  local game =
    floating("O", { "....##...." }):tap("sonic " .. ("left right "):rep(6) .. "right right")
  game:tap("sonic " .. ("right left "):rep(7))
  t.equal({ game:to(29):state().pieces, game:bottom() }, { 0, 0 })
end)

t.test(
  "an entry delay of N is N frames with no piece, and cleared rows stay blank first",
  function()
    local body = "timing = { entry = 3, clear = 2 }"
    local game = Game.new({ body = body, queue = "O", board = { "####..####" } }):send("0.5 +hard")
    t.equal(game:to(2):board(), { "....##....", ".........." })
    t.equal(game:to(3):board(), { "....##...." })
    t.equal({ game:to(5):state().piece == nil, game:to(6):state().piece == nil }, { true, false })
  end
)

t.test("back-to-back quads, with their combo", function()
  local game = floating("II", well(9)):tap(I_IN_WELL)
  t.equal(game:state().score, 2 * 17 + 800)
  t.equal(game:tap(I_IN_WELL):state().score, 2 * 2 * 17 + 800 + 1200 + 50)
  t.equal(game:state().attack, 4 + 5)
end)

t.test("a piece that clears nothing ends a combo, and a plain clear ends a back-to-back", function()
  local game = Game.new({
    body = "on_clear = function(_, clear) print(clear.lines, clear.combo, clear.back_to_back) end",
    queue = "IOIII",
    board = { "#.........", table.unpack(well(10)) },
  })
  game:tap(I_IN_WELL .. "hard " .. I_IN_WELL:rep(2))
  t.equal(game.printed, { "4\t0\tfalse", "4\t0\ttrue", "2\t1\tfalse" })
end)

t.test("a perfect clear adds its bonus, and more for a back-to-back quad", function()
  t.equal(floating("O", well(2, "####..####")):tap("hard"):state().score, 38 + 300 + 1200)
  t.equal(floating("II", well(8)):tap(I_IN_WELL:rep(2)):state().score, 68 + 800 + 1200 + 50 + 3200)
end)

local T_SLOT = { "####......", "###...####", "####.#####" }

t.test("a T-spin double", function()
  local game = floating("T", T_SLOT):tap("cw sonic cw hard")
  t.equal({ game:board(), game:state().score }, { { "####......" }, 18 + 1200 })
end)

t.test("a T that falls into the same place has not spun", function()
  local game = floating("T", { "###...####", "####.#####" }):tap("flip hard")
  t.equal(game:state().score, 2 * 18 + 300 + 1200)
end)

t.test("a mini T-spin single", function()
  local game = floating("T", { ".#########" }):tap("left left left sonic cw hard")
  t.equal({ game:board(), game:state().score }, { { "#.........", "##........" }, 18 + 200 })
end)

t.test("a T-spin triple by the fifth kick", function()
  local board = { "##........", "#.........", "#.########", "#..#######", "#.########" }
  local game = floating("T", board):tap("sonic left left cw hard")
  t.equal({ game:state().lines, game:state().score }, { 3, 16 + 1600 })
end)

t.test("a spin that clears nothing scores", function()
  local game = floating("T", { "####......", "###...###.", "####.####." }):tap("cw sonic cw hard")
  t.equal(game:state().score, 18 + 400)
end)

t.test("the level rises every 10 lines, and a clear is paid at the level before it", function()
  local game = Game.new({ queue = "IIII", board = well(17) }):tap(I_IN_WELL:rep(3))
  local before = game:state().score
  t.equal({ game:state().level, before }, { 2, 3 * 34 + 800 + 1250 + 1300 })
  t.equal(game:tap(I_IN_WELL):state().score - before, 34 + 2 * 1350)
end)

t.test("a piece that enters on the stack is a block out", function()
  local state = floating("T", well(21, "....#.....")):state()
  t.equal({ state.status, state.reason }, { "lost", "block_out" })
end)

t.test("a piece that locks wholly above the visible rows is a lock out", function()
  local state = floating("O", well(20, "######....")):tap("left left left left hard"):state()
  t.equal({ state.status, state.reason }, { "lost", "lock_out" })
  t.equal(
    floating("O", well(19, "######....")):tap("left left left left hard"):state().status,
    "playing"
  )
end)

t.test("garbage lifts the piece, and tops out only past the hidden rows", function()
  local body = "gravity = 0, on_hold = function(game) game:add_garbage(40, 0) end,"
    .. "on_turn = function(game) game:add_garbage(2, 9) end"
  local game = Game.new({ body = body, queue = "O" }):tap("sonic cw")
  t.equal({ game:board(), game:bottom() }, { well(2), 2 })
  t.equal(game:tap("hold"):state().reason, "top_out")
end)

t.test("sprint and marathon end at their lines, ultra at two minutes, and zen never", function()
  local function play(mode, pieces)
    local game = Game.new({ mode = mode, queue = ("O"):rep(pieces) })
    for i = 0, pieces - 1 do
      local shift = i % 5 - 2
      game:tap((shift < 0 and "left left " or "right right "):rep(math.abs(shift)) .. "hard")
    end
    return game
  end
  local function outcome(game)
    return { game:state().status, game:state().lines }
  end
  t.equal(outcome(play("sprint", 110)), { "won", 40 })
  t.equal(outcome(play("marathon", 400)), { "won", 150 })
  t.equal(outcome(play("zen", 400)), { "playing", 160 })
  local ultra = play("ultra", 0):send("0 +left 3000 -left 3000 +right")
  t.equal({ ultra:to(7199):state().status, ultra:to(7200):state().status }, { "playing", "won" })
  t.equal(ultra:to(9000):state().frames, 7200)
end)

t.test("SRS+ kicks the I alike on both sides, and SRS does not", function()
  local function cells(rotation, turn)
    local board = { "....##....", "..........", "..........", ".........." }
    local body = "gravity = 0, on_spawn = function(game) game.piece.y = 0 end"
    return Game.new({ body = body, rotation = rotation, queue = "I", board = board }):tap(turn)
  end
  t.equal({ cells("srs_plus", "cw"):left(), cells("srs_plus", "ccw"):left() }, { 6, 3 })
  t.equal({ cells("srs", "cw"):left(), cells("srs", "ccw"):left() }, { 3, 3 })
end)

t.test("a half turn on the floor kicks up", function()
  t.equal(floating("T"):tap("sonic flip hard"):board(), { "...###....", "....#....." })
end)
