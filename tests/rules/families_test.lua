local Bots = require("host.bots")
local Game = require("support.game")
local Session = require("host.game.session")
local core = require("luamino.core")
local t = require("support.test")

local function open(mode, board, queue, options)
  return Game.new({ mode = mode, board = board, queue = queue, options = options })
end

--- The colours of a piece that is dropped straight down, as they land.
local function landed(game)
  return game:tap("hard"):to(30):state().board
end

t.test("jellies: a chain of five scores and sends by the table", function()
  local stairs = { ".YBGR.", "YBGRG.", "YBGRG.", "YBGRG." }
  local game = open("jellies", stairs, { "PG" }, { colors = 5 })
    :tap("right right right hard")
    :to(400)
  local state = game:state()
  t.equal({ state.score, state.attack, state.board }, { 4840, 69, { ".....P" } })
end)

t.test("jellies: stones break beside a pop, and an empty board adds to the next attack", function()
  local game = open("jellies", { "RR.o.." }, { "RR", "GG", "GG" }):tap("hard"):to(60)
  t.equal({ game:state().board, game:state().score, game:state().attack }, { {}, 2140, 0 })
  t.equal(game:tap("hard"):to(80):tap("hard"):to(140):state().attack, 31)
end)

t.test("jellies: in a shaft, the second press turns the pair over", function()
  local shaft = {}
  for i = 1, 12 do
    shaft[i] = "oo.ooo"
  end
  t.equal(landed(open("jellies", shaft, { "RG" }):tap("soft cw"))[12], "ooGooo")
  t.equal(landed(open("jellies", shaft, { "RG" }):tap("soft cw cw"))[12], "ooRooo")
end)

t.test("jellies: a full third column loses", function()
  local game = open("jellies", nil, { "RG", "RG", "RG", "RG", "RG", "RG" })
  for pair = 1, 6 do
    t.equal(game:state().status, "playing")
    game:tap("hard"):to(10 * pair)
  end
  t.equal(game:state().reason, "block_out")
end)

t.test("jewels: turns cycle the colours, and diagonals pop", function()
  t.equal(landed(open("jewels", nil, { "RGB" }):tap("cw")), { "..B...", "..R...", "..G..." })
  t.equal(landed(open("jewels", nil, { "RGB" }):tap("ccw")), { "..G...", "..B...", "..R..." })
  local state = open("jewels", { ".R....", "RY...." }, { "RGB" }):tap("hard"):to(90):state()
  t.equal({ state.score, state.board }, { 30, { "..G...", ".YB..." } })
end)

t.test("jewels: a magic column takes the colour under it, or scores on the floor", function()
  local state = open("jewels", { "RGR.YR" }, { "magic" }):tap("hard"):to(90):state()
  t.equal(state.board, { ".G..Y." })
  state = open("jewels", { "RG..YR" }, { "magic" }):tap("hard"):to(90):state()
  t.equal({ state.board, state.score }, { { "RG..YR" }, 10030 })
end)

t.test("remedy: a bottle has its germs, with no three in a line", function()
  local game = open("remedy", nil, nil, { level = 20 })
  for seed = 1, 40 do
    game.session:restart(seed)
    local rows = game:state().board
    local text = table.concat(rows, "|")
    t.equal(select(2, text:gsub("%l", "")), 80, "seed " .. seed)
    assert(#rows <= 13 and not text:find("(%l)%1%1") and not text:find("(%l)........%1........%1"))
  end
end)

t.test("remedy: a capsule turns through four states, and its halves hold together", function()
  local germ = { "...b....", "........" }
  for turns, top in pairs({
    [""] = "...RY...",
    ["cw cw"] = "...YR...",
    cw = "...R....",
    ccw = "...Y....",
  }) do
    t.equal(landed(open("remedy", germ, { "RY" }):tap(turns))[1], top, turns)
  end
end)

t.test(
  "remedy: germs double in worth, a loose half falls, and the last germ ends the bottle",
  function()
    local board = { "...r....", "...r....", "...r...b" }
    local state = open("remedy", board, { "RY" }):tap("hard"):to(90):state()
    t.equal({ state.score, state.level, state.board }, { 200 + 400 + 800, 1, { "....Y..b" } })
    board[3] = "...r...."
    state = open("remedy", board, { "RY" }):tap("hard"):to(200):state()
    t.equal({ state.level, (select(2, table.concat(state.board):gsub("%l", ""))) }, { 2, 8 })
    state = open("remedy", board, { "RY" }, { level = 20 }):tap("hard"):to(200):state()
    t.equal(state.status, "won")
  end
)

--- Has `general` play every board for a while.
local function watch(setup, frames)
  local session, specs = Session.new(setup, { events = true }), {}
  t.defer(function()
    session:close()
  end)
  for i = 1, setup.match and 2 or 1 do
    specs[i] = { id = "general", options = { speed = 4, nodes = 24 } }
  end
  local bots <close> = Bots.new(specs, { report = error }):join(session)
  bots:advance(frames * core.FRAME)
  return session
end

for _, mode in ipairs({ "jellies", "jewels", "remedy", "swell" }) do
  t.test(mode .. ": the bot scores, and its inputs play the same from any moment", function()
    local played = watch({ mode = mode, seed = 2 }, 600)
    local state, inputs = played:state(), played.inputs
    assert(state.status == "playing" and state.score > 0, state.score)
    local again <close> = Session.new({ mode = mode, seed = 2 })
    for i = 1, #inputs, 3 do
      local moment = i % 10 == 1 and again:snapshot()
      if moment then
        again:advance(math.max(again.time, 0) + 90 * core.FRAME)
        again:restore(moment)
      end
      again:input(inputs[i], inputs[i + 1], inputs[i + 2])
    end
    again:advance(played.time)
    t.equal(again:state().hash, state.hash)
  end)
end

t.test("each family takes the attack of another in its own way", function()
  local sender = Game.mode("on_lock = function(game) game:award({ attack = 1 }) end")
  for mode, cells in pairs({ jellies = 3, jewels = 3, remedy = 2 }) do
    local setup = { mode = sender, match = "versus", seed = 1, players = { {}, { mode = mode } } }
    local session <close> = Session.new(setup, { events = true })
    session:advance(0)
    setmetatable({ session = session }, Game):tap("hard"):to(40):tap("2:hard"):to(60)
    local received = 0
    for _, event in ipairs(session:events()) do
      if event.player == 2 and event.event.type == "garbage" then received = event.event.cells end
    end
    t.equal(received, cells, mode)
  end
end)

t.test("remedy: the halves of a capsule are shown joined for as long as they are linked", function()
  local function joins(game)
    local view = game.session:view()
    return { view.styles[view.rows[1][4]].joins, view.styles[view.rows[1][5]].joins }
  end
  t.equal(joins(open("remedy", { "b......." }, { "RY" }):tap("hard")), { "right", "left" })
  local game = open("remedy", { "b...Y...", "b..RY..." }, { "RB" }):tap("cw hard")
  local view = game.session:view()
  t.equal(
    { view.styles[view.rows[2][4]].joins, view.styles[view.rows[3][4]].joins },
    { "up", "down" }
  )
end)

t.test("a match of two families is recorded from the command line, and verifies", function()
  local mods = require("support.mods")
  local played = mods.shell(
    "luamino sim zen --match versus --against remedy --bot general,nodes=1 --do hard --frames 120"
      .. " --record mixed.replay && luamino replay verify mixed.replay"
  )
  t.equal({ played.status, played.err }, { 0, "" })
  t.contains(played.out, '"capsule"')
  t.contains(t.luamino({ "sim", "zen", "--against", "remedy" }).err, "--against needs a match")
end)
