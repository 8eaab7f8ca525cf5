--- `coin_op`, `gems`, `hurdles`, `squares` and `score_race`.
local Game = require("support.game")
local support = require("rules.support")
local t = require("support.test")

local active, bottom = support.active, support.bottom
local changes, field, trace = support.changes, support.field, support.trace

--- A game of floating pieces that runs some Lua at given frames.
local function scripted(mode, script, setup)
  local body = "gravity = 0, on_start = function(game)\n"
  for _, step in ipairs(script) do
    body = body .. ("game:after(%d, function() %s end)\n"):format(step[1], step[2])
  end
  return support.variant(mode, body .. "end", setup or {})
end

t.test("coin_op: the frames to fall a row", function()
  for _, case in ipairs({
    { "normal", 0, 48 },
    { "normal", 3, 15 },
    { "normal", 5, 10 },
    { "normal", 10, 10 },
    { "normal", 40, 1 },
    { "easy", 4, 14 },
    { "hard", 1, 20 },
    { "hardest", 5, 6 },
  }) do
    local difficulty, level, frames = table.unpack(case)
    local body = ("levels = { first = %d }"):format(level)
    local game = support.variant("coin_op", body, { options = { difficulty = difficulty } })
    local falls = changes(trace(game, 3 * frames + 1), bottom)
    t.equal(falls[2] - falls[1], frames, difficulty .. level)
    t.equal(falls[1], math.max(1, frames - 1), difficulty .. level)
  end
end)

t.test("coin_op: Down scores but does not lock, and a piece never enters turned", function()
  local states = trace(Game.new({ mode = "coin_op", queue = "OT" }), 77, "0 +soft 60 +cw")
  t.equal(
    { changes(states, active), states[76].score, states[76].piece.state },
    { { 46, 76 }, 18, 0 }
  )
end)

t.test("coin_op: scores by level, which rises after four rows or with time", function()
  local function after(level, clear)
    local code = ("game.level = %d game:award({ %s })"):format(level, clear)
    local state = scripted("coin_op", { { 0, code } }):to(1):state()
    return { state.score, state.level }
  end
  t.equal(after(1, "lines = 1, perfect = false"), { 100, 1 })
  t.equal(after(2, "lines = 3, perfect = false"), { 1800, 2 })
  t.equal(after(20, "lines = 4, perfect = false"), { 10000, 21 })
  t.equal(after(0, "lines = 2, perfect = true"), { 4000, 0 })
  for _, case in ipairs({ { 0, 3583, 0 }, { 0, 3584, 1 }, { 1, 2303, 1 }, { 1, 2304, 2 } }) do
    local script = { { case[2], ("game.level = %d game:lock()"):format(case[1]) } }
    t.equal(scripted("coin_op", script):to(case[2] + 1):state().level, case[3])
  end
end)

t.test("hurdles: each level has its own time limit", function()
  local TEN = "game:award({ lines = 10 })"
  for _, case in ipairs({
    { "hurdles", {}, 7200 },
    { "hurdles", { { 7000, TEN } }, 14200 },
    { "hurdles", { { 10, TEN }, { 20, TEN } }, 5420 },
    { "hurdles_20g", { { 3599, TEN } }, 7199 },
  }) do
    local game = scripted(case[1], case[2])
    t.equal({ field(game:to(case[3] - 1), "left"), game:state().status }, { 1, "playing" })
    t.equal(game:to(case[3] + 1):state().reason, "Out of time")
  end
  t.equal(scripted("hurdles", { { 1, "game.lines = 150" } }):to(2):state().status, "won")
  t.equal({ support.gravity("hurdles", 2) * 256, support.gravity("hurdles", 13) }, { 12, 20 })
end)

--- Fills every row that holds anything, and locks the piece on top.
local FILL = [[for y = 0, game.board:height() - 1 do
  for x = 0, 9 do if game.board:get(x, y) == 0 then game.board:set(x, y, 1) end end
end game:lock()]]

t.test("gems: gems and quick stages add time, and the clock stops between stages", function()
  for frame, extra in pairs({ [600] = 600, [601] = 300, [1200] = 300, [1201] = 0 }) do
    local game = scripted("gems", { { frame, FILL } }):to(frame + 100)
    t.equal(field(game, "left"), 10800 - frame + 4 * 60 + extra)
    t.equal({ field(game, "stage"), field(game, "gems"), game:state().score }, { 2, 4, 1400 })
    t.equal(game:state().board, { "#*......*#", "##*#..#*##" })
  end
end)

t.test("gems: a stage ends at the first lock after its minute, and the game after three", function()
  local game = scripted("gems", { { 3600, "game:lock()" } })
  t.equal({ field(game:to(3602), "stage"), game:state().score }, { 2, 0 })
  t.equal(field(scripted("gems", { { 3599, "game:lock()" } }):to(3602), "stage"), 1)
  game = scripted("gems", {})
  t.equal({ game:to(10799):state().status, game:to(10800):state().status }, { "playing", "lost" })
end)

t.test("gems: the fourth stage flips after three pieces, and the twelfth is the last", function()
  local script = {}
  for i = 1, 12 do
    script[i] = { 200 * i, FILL }
  end
  t.equal(scripted("gems", script):to(2500):state().status, "won")
  local place = "game:fall(math.huge) game:lock()"
  script = { script[1], script[2], script[3], { 800, place }, { 900, place }, { 1000, place } }
  local game = scripted("gems", script)
  local function floor(frame)
    local board = game:to(frame):state().board
    return board[#board]
  end
  t.equal({ floor(999), floor(1001) }, { "#*###*#...", "...#*###*#" })
end)

local LEFT, STEP = "left left left left hard ", "left left hard "

t.test("squares: four like pieces make gold, and unlike ones silver", function()
  local gold = Game.new({ mode = "squares", queue = "OOOO" }):play(LEFT .. STEP .. LEFT .. STEP)
  t.equal({ gold:state().board[1], field(gold, "squares") }, { "GGGG......", 1 })
  local silver = Game.new({ mode = "squares", queue = "OOIII" }):play(LEFT .. STEP .. LEFT:rep(3))
  t.equal({ silver:state().board[1], silver:state().board[2] }, { "IIII......", "VVVV......" })
  t.equal(field(silver, "squares"), 1, "a piece is in only one square")
end)

t.test("squares: garbage, a piece that sticks out or one that has been cut makes none", function()
  local function squares(queue, moves, board)
    return field(
      Game.new({ mode = "squares", queue = queue, board = board }):play(moves),
      "squares"
    )
  end
  t.equal(squares("III", LEFT:rep(3), { "####......" }), 0)
  t.equal(squares("IIILI", LEFT:rep(4) .. "cw " .. STEP), 0)
  local cut = LEFT .. STEP .. LEFT:rep(3)
  t.equal(squares("OOIII", cut, { "....######" }), 0)
  t.equal(squares("OOIIII", cut .. LEFT, { "....######" }), 1)
end)

t.test("squares: a line is 1, a fourth at once is 2, and a square adds 5 or 10 to each", function()
  for queue, score in pairs({ OOOO = 45, OOII = 25 }) do
    local game = scripted("squares", { { 100, FILL } }, { queue = queue })
    game:play(LEFT .. STEP .. LEFT .. (queue == "OOOO" and STEP or LEFT))
    t.equal(game:to(101):state().score, score)
  end
  t.equal(scripted("squares", {}):to(10801):state().frames, 10800)
end)

t.test("score_race ends at its score", function()
  local script = { { 1, "game.score = 24999" }, { 2, "game.score = 25000" } }
  local game = scripted("score_race", script)
  t.equal({ game:to(2):state().status, game:to(3):state().status }, { "playing", "won" })
  t.equal(
    scripted("score_race", script, { options = { score = 10000 } }):to(2):state().status,
    "won"
  )
end)
