local Bots = require("host.bots")
local Game = require("support.game")
local Timeline = require("host.replay.timeline")
local category = require("host.replay.category")
local core = require("luamino.core")
local replays = require("host.replay")
local t = require("support.test")

--- Two players in a well 10 wide, where nothing falls by itself.
local function open(queue, setup)
  setup = setup or {}
  setup.match, setup.queue = setup.match or "coop", queue
  setup.body = not setup.mode and "gravity = 0, " .. (setup.body or "") or nil
  return Game.new(setup)
end

local function player(game, number)
  return game:state().match.players[number]
end

--- The leftmost column and the lowest row of a player's piece.
local function corner(game, number)
  local x, y = math.huge, math.huge
  for _, cell in ipairs(player(game, number).piece.cells) do
    x, y = math.min(x, cell[1]), math.min(y, cell[2])
  end
  return { x, y }
end

t.test("pieces enter on their own sides, and block each other's shifts", function()
  local game = open("OO")
  t.equal({ corner(game, 1), corner(game, 2) }, { { 2, 19 }, { 6, 19 } })
  game:tap("right right right right")
  t.equal(corner(game, 1), { 4, 19 })
  t.equal(corner(game:tap("2:left"), 2), { 6, 19 })
  t.equal(corner(game:tap("2:soft 2:soft 2:left"), 2), { 5, 17 })
end)

t.test("a turn kicks off a partner's piece as it does off a wall", function()
  local game = open("II"):tap("cw 2:cw right right right right")
  t.equal({ corner(game, 1)[1], corner(game, 2)[1] }, { 6, 7 })
  t.equal(corner(game:tap("ccw"), 1)[1], 3)
end)

t.test("each has their own handling, and a held key goes on when the way is clear", function()
  local players = { { handling = { das = 2, arr = 0 } }, { handling = { das = 30 } } }
  local game = open("OO", { players = players }):send("0 +right 0 +2:right"):to(10)
  t.equal({ corner(game, 1)[1], corner(game, 2)[1] }, { 5, 7 })
  t.equal(corner(game:tap("2:soft 2:soft"), 1)[1], 8)
end)

t.test("a piece does not lock on a partner's, and its ghost rests there", function()
  local game = open("OO"):tap("2:sonic 2:left 2:left 2:left 2:left")
  t.equal(game.session:view().piece.ghost, 17)
  game:tap("hard")
  t.equal({ corner(game, 1), game:board() }, { { 2, 2 }, {} })
  game:tap("2:right 2:right hard")
  t.equal(game:board(), { "..##......", "..##......" })
end)

t.test("a piece that enters where a partner's is goes above it", function()
  local game = open("OOO"):tap("2:soft 2:soft 2:right 2:right right right right right 2:hard")
  t.equal({ corner(game, 1), corner(game, 2) }, { { 6, 19 }, { 6, 21 } })
end)

t.test("each has their own queue and hold", function()
  local game = open(nil)
  assert(table.concat(player(game, 1).next) ~= table.concat(player(game, 2).next))
  game = open("IO"):tap("2:hold")
  t.equal({ player(game, 1).hold, player(game, 2).hold }, { nil, "I" })
end)

t.test("a row counts for both, and rows that fall lift a piece that was under them", function()
  local body = [[on_spawn = function(game, piece)
    if game.pieces == 0 then
      local cell = game:cells()[1]
      piece.x = piece.x - cell[1] + (game.lane == 1 and 0 or 6)
      piece.y = piece.y - cell[2] + (game.lane == 1 and 0 or 1)
    end
  end]]
  local game = open("II", { body = body, board = { "......####", "..........", "....######" } })
  t.equal({ corner(game, 1), corner(game, 2) }, { { 0, 0 }, { 6, 1 } })
  game:tap("hard")
  t.equal({ game:board(), corner(game, 2) }, { { "......####", ".........." }, { 6, 2 } })
  t.equal({ player(game, 2).lines, player(game, 2).score }, { 1, 100 })
end)

t.test("both lose or win together, in one round", function()
  local lost =
    open(("O"):rep(20), { body = "lock_out = false" }):tap(("2:hard "):rep(20)):to(2):state()
  t.equal({ lost.status, lost.reason, lost.match.winner }, { "lost", "block_out" })
  local won = open("II", { body = "goal = { lines = 1 }", board = { "#####....#" } })
  won:tap("2:hard"):to(2)
  t.equal({ won:state().status, won:state().lines, player(won, 2).outcome }, { "won", 1, "won" })
  t.equal({ won.session.info.rank, category(won.session).variant }, { "score", "match=coop" })
end)

t.test("in doubles an attack goes to the other well, which loses as one", function()
  local board = { "#.........", "#######.##", "#######.##", "#######.##", "#######.##" }
  local game = open("III", { match = "doubles", board = board, rounds = 1 }):tap("2:cw 2:hard")
  local waiting = {}
  for number = 1, 4 do
    waiting[number] = player(game, number).incoming
  end
  t.equal(waiting, { 0, 0, 4, 4 })
  game:to(40):tap("4:hard")
  t.equal({ player(game, 3).incoming, #player(game, 3).board, #game:board() }, { 0, 9, 1 })
  game:tap(("3:hard "):rep(20)):to(42)
  t.equal(
    { game:state().status, player(game, 2).outcome, player(game, 4).outcome },
    { "won", "won", "lost" }
  )
end)

t.test("tandem: taking turns raises the relay, and clearing twice halves it", function()
  local rows = { "#....#########", "#########....#", "#....#########", "#....#########" }
  local game = open("IIII", { mode = "tandem", board = rows }):to(1)
  local scores = {}
  for index, actions in ipairs({ "left hard", "2:right 2:hard", "left hard", "left hard" }) do
    scores[index] = game:tap(actions):state().score
  end
  t.equal(scores, { 100, 300, 600, 800 })
  t.equal(category(game.session).variant, "")
end)

t.test("two bots share a well, and the game does not depend on being watched", function()
  local hashes = {}
  for _, is_watched in ipairs({ false, true }) do
    local game = open(nil, { mode = "tandem", events = is_watched })
    local bots <close> = Bots.new({ { id = "general" }, { id = "general" } }, {}):join(game.session)
    for frame = 30, 180, 30 do
      bots:advance(frame * core.FRAME)
      if is_watched then game.session:view() end
    end
    local state = game:state()
    assert(state.lines >= 1 and #state.board <= 5 and player(game, 2).pieces >= 5)
    hashes[#hashes + 1] = state.hash
  end
  t.equal(hashes[1], hashes[2])
end)

t.test("a bot that searches goes round its partner's piece", function()
  local game = open("II", { board = { "######...." } })
  local bots <close> = Bots.new({ { id = "greedy" } }, { first = 1 }):join(game.session)
  bots:advance(25 * core.FRAME)
  t.equal({ game:state().lines, corner(game, 2) }, { 1, { 5, 19 } })
end)

for _, mode in ipairs({ "tandem", "dunes" }) do
  t.test(mode .. ": a game for two is replayed, and can be rewound to any moment", function()
    local game = open(nil, { mode = mode })
    local hashes, turns = {}, { "left left hard", "2:right 2:cw 2:hard", "hard 2:left", "2:hard" }
    for index, actions in ipairs(turns) do
      hashes[index] = game:tap(actions):to(20 * index):state().hash
    end
    local replay = replays.capture(game.session)
    local again <close> = replays.start(replay, true)
    local timeline = Timeline.new(again)
    timeline:set_future(replay.inputs, replay.time)
    for _, index in ipairs({ 4, 1, 3, 2 }) do
      timeline:seek(20 * index * core.FRAME)
      t.equal(again:state().hash, hashes[index])
    end
  end)
end
