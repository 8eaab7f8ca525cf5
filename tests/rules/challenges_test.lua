local Bots = require("host.bots")
local Game = require("support.game")
local simulate = require("host.play.simulate")
local support = require("rules.support")
local t = require("support.test")

local field = support.field

local WELL, SLOT = "#########.", { "####......", "###...####", "####.#####" }
local QUAD, SPIN = "cw right right right right hard", "cw sonic cw hard"

local function rows(row, count)
  local list = {}
  for i = 1, count do
    list[i] = row
  end
  return list
end

local function ending(game)
  return { game:state().status, game:state().reason }
end

local function with_bots(game, specs, limits)
  local bots <close> = Bots.new(specs, { report = error })
  limits = limits or {}
  limits.bots = bots
  simulate(game.session, limits)
  return game
end

--- A mode in which nothing falls, and `flip` stands for a quad that sends this many lines.
local function sending(mode, attack, setup)
  local body = [[gravity = 0, on_press = function(game, action)
    if action == "flip" then game:award({ lines = 4, attack = %d, perfect = false }) end
  end]]
  return support.variant(mode, body:format(attack), setup or {})
end

t.test("blitz: levels take 3, 5, 7 ... 21 and then 24 lines", function()
  local body = [[on_press = function(game) game:award({ lines = 1 }) end,
    on_level = function(game) print(game.lines) end]]
  local game = support.variant("blitz", body, {}):tap(("flip "):rep(144))
  t.equal(table.concat(game.printed, " "), "3 8 15 24 35 48 63 80 99 120 144")
end)

t.test("blitz: a perfect clear adds 3500 at the level before it, and time ends the game", function()
  local game = Game.new({ mode = "blitz", queue = "I", board = rows(WELL, 4) })
  local before = game:play("cw right right right right sonic"):state().score
  t.equal({ game:play("hard"):state().score - before, game:state().level }, { 800 + 3500, 2 })
  t.equal(ending(support.variant("blitz", "gravity = 0", {}):to(7201)), { "won", "time" })
end)

t.test("zen_endless empties the board at each kind of top-out, and keeps the score", function()
  local game = Game.new({ mode = "zen_endless", queue = "OT", board = rows(WELL, 20) })
  t.equal({ game:play("hard"):board(), game:state().piece.name }, { {}, "T" }, "lock out")
  game = Game.new({ mode = "zen_endless", queue = "O", board = rows(WELL, 22) })
  t.equal({ game:board(), game:state().piece.name, game:bottom() }, { {}, "O", 19 }, "block out")
  local score = game:play("hard"):state().score
  assert(game:play(("hard "):rep(60)):state().score > score and field(game, "restarts") > 3)
  t.equal({ game:state().status, game:state().pieces }, { "playing", 61 })
  game = support.variant("zen_endless", "on_press = function(game) game:add_garbage(50) end", {})
  t.equal({ game:tap("flip"):board(), game:state().status }, { {}, "playing" }, "garbage")
end)

t.test("zen still tops out, and zen_endless does in a match or when given up", function()
  t.equal(Game.new({ mode = "zen" }):play(("hard "):rep(30)):state().status, "lost")
  local match = Game.new({ mode = "zen_endless", match = "versus", rounds = 1 })
  t.equal(match:tap(("hard "):rep(30)):to(1):state().match.winner, 2)
  local game = Game.new({ mode = "zen_endless" }):play("hard"):tap("forfeit")
  t.equal(ending(game), { "lost", "forfeit" })
end)

t.test("attack_race is won by the hundredth line sent, and thrift by the fortieth", function()
  local game = sending("attack_race", 33):tap("flip flip flip")
  t.equal({ game:state().status, game:tap("flip"):state().status }, { "playing", "won" })
  game = sending("thrift", 5):tap(("flip "):rep(10))
  t.equal({ game:state().status, field(game, "efficiency") }, { "won", "1.25" })
end)

t.test("boomerang: an attack returns after its delay, with a piece that clears nothing", function()
  local game = sending("boomerang", 4, { queue = "OO" }):tap("flip")
  t.equal({ #game:to(119):tap("hard"):board(), field(game, "incoming") }, { 2, 4 })
  t.equal({ #game:to(120):tap("hard"):board(), field(game, "incoming") }, { 8, 0 })
  t.equal(field(game:tap("flip flip"), "incoming"), 4, "the second cancels the first")
  local board = { "####......", "####..####" }
  game = sending("boomerang", 4, { queue = "O", board = board, options = { delay = 0 } })
  t.equal({ #game:tap("flip hard"):board(), field(game, "incoming") }, { 1, 4 })
end)

t.test("onslaught: a wave rises after 25 seconds, and cancelling fifty wins", function()
  local game = sending("onslaught", 9, { queue = "OO" }):tap("flip flip")
  t.equal({ #game:to(1499):tap("hard"):board(), field(game, "incoming") }, { 2, 4 })
  game:to(1500):tap("hard")
  t.equal({ #game:board(), field(game, "waves"), field(game, "incoming") }, { 8, 1, 22 })
  game = with_bots(sending("onslaught", 0), { { id = "greedy" } })
  t.equal(game:state().status, "lost")
  local body = [[on_press = function(game) game:award({ lines = 4, attack = 22 }) game:spawn() end]]
  game = support.variant("onslaught", body, {}):tap(("flip "):rep(49))
  t.equal({ game:state().status, game:tap("flip"):state().status }, { "playing", "won" })
end)

t.test("siege: waves of three come ever sooner, and pause while twenty lines wait", function()
  local game = sending("siege", 30)
  t.equal({ field(game:to(360), "incoming"), field(game:to(361), "incoming") }, { 0, 3 })
  t.equal({ field(game:to(716), "waves"), field(game:to(717), "waves") }, { 1, 2 })
  t.equal({ field(game:to(6000), "incoming"), field(game, "waves") }, { 21, 7 })
  t.equal(field(game:tap("flip"):to(6001), "waves"), 8)
end)

t.test("spin_doubles counts T-spin doubles, and any other clear loses", function()
  local game = Game.new({ mode = "spin_doubles", queue = "T", board = SLOT }):play(SPIN)
  t.equal({ field(game, "doubles"), game:state().status }, { 1, "playing" })
  game = Game.new({ mode = "spin_doubles", queue = "I", board = rows(WELL, 2) }):play(QUAD)
  t.equal({ field(game, "doubles"), ending(game) }, { 0, { "lost", "wrong_clear" } })
end)

t.test("unbroken allows quads and spins, and a triple loses", function()
  local function status(queue, board, inputs)
    local game = Game.new({ mode = "unbroken", queue = queue, board = board }):play(inputs)
    assert(game:state().lines > 0)
    return game:state().status
  end
  t.equal(status("T", SLOT, SPIN), "playing")
  t.equal(status("I", rows(WELL, 4), QUAD), "playing")
  t.equal(status("I", rows(WELL, 3), QUAD), "lost")
  t.equal(sending("unbroken", 100):tap("flip"):state().status, "won")
end)

local FIVE_SQUARES = "left left left left hard left left hard hard right right hard "
  .. "right right right right hard "

t.test("perfect_hunt counts perfect clears for 100 lines", function()
  local game = Game.new({ mode = "perfect_hunt", queue = ("O"):rep(250) })
  game:tap(FIVE_SQUARES:rep(50))
  t.equal({ field(game, "perfect"), ending(game) }, { 50, { "won", "goal" } })
end)

t.test("perfect_streak: the line comes down with each clear, and returns when all is", function()
  local game = Game.new({ mode = "perfect_streak", queue = ("O"):rep(20) }):tap(FIVE_SQUARES)
  t.equal({ field(game:tap("hard hard"), "perfect"), game:state().status }, { 1, "playing" })
  t.equal(ending(game:tap("hard")), { "lost", "too_high" })
  game = Game.new({ mode = "perfect_streak", queue = ("O"):rep(20) }):tap("hard " .. FIVE_SQUARES)
  t.equal({ game:board(), game:state().status }, { rows("....##....", 2), "playing" })
  t.equal(ending(game:tap("hard")), { "lost", "too_high" })
end)

-- It knows nothing of how the positions are made: it tries every placement of the pieces in sight.
local SOLVER = [=[
local CLEARS_EARLY = true
local stacks = {}
local function empties(view, stack, mover, placement, next, rows)
  local after = stacks[next] or stack:copy()
  local cleared = stack:place(mover, placement, after)
  if cleared > 0 and view.next[next] and not CLEARS_EARLY then return false end
  stacks[next], rows = after, rows - cleared
  if after:height() > rows then return false end
  if not view.next[next] then return after:height() == 0 end
  local following = view.movers[view.next[next]]
  for _, other in ipairs(following:placements(after)) do
    if empties(view, after, following, other, next + 1, rows) then return true end
  end
end
return { kind = "bot", speed = 10, think = function(view)
  local cells = (1 + #view.next) * #view.moves[1].mover:cells(view.moves[1].placement)
  for _, row in ipairs(view.bitboard:rows()) do
    for x = 0, 9 do cells = cells + (row >> x & 1) end
  end
  for _, move in ipairs(view.moves) do
    if empties(view, view.bitboard, move.mover, move.placement, 1, cells // 10) then return move end
  end
  error("this position has no solution")
end }]=]

t.test("perfect_training: a search solves all sixty positions with real presses", function()
  local solver = { { id = t.write("solver.lua", SOLVER) } }
  for _, setup in ipairs({
    { seed = 1 },
    { seed = 2, pieces = "trominoes", rotation = "ars" },
  }) do
    setup.mode = "perfect_training"
    local game = with_bots(Game.new(setup), solver)
    t.equal({ field(game, "perfect"), ending(game) }, { 60, { "won", "goal" } }, setup.seed)
    if not setup.pieces then t.equal(game:state().pieces, 15 * (3 + 4 + 5 + 6)) end
  end
end)

t.test(
  "perfect_training: with cascade, each position has an answer in which nothing falls",
  function()
    local at_once = SOLVER:gsub("CLEARS_EARLY = true", "CLEARS_EARLY = false")
    local game = Game.new({ mode = "perfect_training", with = { "cascade" }, seed = 1 })
    with_bots(game, { { id = t.write("solver.lua", at_once) } })
    t.equal({ field(game, "perfect"), ending(game) }, { 60, { "won", "goal" } })
  end
)

t.test("perfect_training: a miss shows the position's answer, and then ends the game", function()
  local game = Game.new({ mode = "perfect_training" })
  local height = #game:board()
  game:tap("hard"):to(30):tap("hard"):to(60):tap("hard"):to(120)
  t.equal({ game:board(), game:state().status }, { rows("##########", height), "playing" })
  t.equal(ending(game:to(400)), { "lost", "no_pieces" })
end)

t.test("zigzag counts the rows whose gaps are covered, and nineteen win", function()
  local function pattern(count, mirror)
    local board = {}
    for y = 0, count - 1 do
      local x = y <= 9 and y or 18 - y
      local row = ("#"):rep(x) .. "." .. ("#"):rep(9 - x)
      table.insert(board, 1, mirror and row:reverse() or row)
    end
    return board
  end
  local function built(board, inputs, options)
    local game = Game.new({ mode = "zigzag", queue = "I", board = board, options = options })
    return { field(game:play(inputs), "built"), game:state().status }
  end
  t.equal(built(pattern(3), "hard"), { 2, "playing" })
  t.equal(built(pattern(3), "left hard"), { 3, "playing" })
  t.equal(built(pattern(3, true), "hard"), { 0, "playing" })
  t.equal(built(pattern(3, true), "hard", { mirror = true }), { 2, "playing" })
  t.equal(built(pattern(19), "left left left hard"), { 19, "won" })
end)

t.test("tower keeps full rows, and twenty win", function()
  local game = Game.new({ mode = "tower", queue = ("O"):rep(50) }):tap(FIVE_SQUARES:rep(9))
  t.equal({ field(game, "full"), game:state().lines, game:state().status }, { 18, 0, "playing" })
  t.equal(ending(game:tap(FIVE_SQUARES)), { "won", "goal" })
end)

t.test("sprint_no_i deals the six other pieces, from any randomizer", function()
  for _, randomizer in ipairs({ "bag", "uniform", "tgm3" }) do
    local body = "lookahead = 16, on_deal = function(_, piece) print(piece.name) end"
    local game = support.variant("sprint_no_i", body, { randomizer = randomizer })
    local dealt = table.concat(with_bots(game, { { id = "greedy" } }).printed)
    assert(#dealt > 50 and not dealt:find("I"), dealt)
  end
end)

t.test("sprint_no_turns has no turns, and sprint_unseen no previews or hold", function()
  local game = Game.new({ mode = "sprint_no_turns", queue = "T" })
  t.equal(game:tap("cw flip ccw ccw hard"):board(), { "....#.....", "...###...." })
  local view = Game.new({ mode = "sprint_unseen" }).session:view()
  t.equal({ view.next, view.has_hold }, { {}, false })
end)

t.test("turns: seven pieces each, and the other player starts the next round", function()
  local game = Game.new({ mode = "zen", match = "turns" })
  local function pieces(frame)
    local players = game:to(frame):tap(("hard 2:hard "):rep(10)):state().match.players
    return { players[1].pieces, players[2].pieces }
  end
  t.equal(pieces(1), { 7, 0 })
  t.equal(pieces(10), { 7, 7 })
  t.equal(game:to(20):tap("forfeit"):to(300):state().match.round, 2)
  t.equal(pieces(301), { 0, 7 })
end)

t.test("turns: a match of three bots ends", function()
  local game = Game.new({ mode = "zen", match = "turns", rounds = 1, players = { {}, {}, {} } })
  local greedy = { id = "greedy", options = { speed = 30 } }
  local beam = { id = "beam", options = { speed = 30, nodes = 300 } }
  assert(with_bots(game, { greedy, beam, greedy }):state().match.winner)
end)
