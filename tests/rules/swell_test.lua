local BotHints = require("host.bots.hints")
local Game = require("support.game")
local Session = require("host.game.session")
local t = require("support.test")

--- The cursor starts on the third and fourth cells of the board's lowest row.
local function open(board)
  return Game.new({ mode = "swell", board = board })
end

--- Without the dimmed row.
local function stack(game)
  local rows = game:state().board
  return { table.unpack(rows, 1, #rows - 1) }
end

local function data(game)
  return game.session:view().scene_data
end

t.test("a swap lines up three, which flash while the stack waits", function()
  local game = open({ "RRGRBY" }):tap("swap"):to(10)
  t.equal(#game.session:view().flashing.cells, 3)
  local rise = data(game).rise
  t.equal({ stack(game:tap("swap"):to(40)), data(game).rise }, { { "RRRGBY" }, rise })
  t.equal({ stack(game:to(60)), game:state().score }, { { "...GBY" }, 30 })
end)

t.test("a tile that is swapped over a gap hovers, and then falls", function()
  local game = open({ "..B...", "GRG.YP" }):tap("up swap"):to(15)
  t.equal(stack(game), { "...B..", "GRG.YP" })
  t.equal(stack(game:to(25)), { "GRGBYP" })
end)

t.test("a swap made during a pop adds a link, but a match of its own does not", function()
  local board = { "..G...", "RRBRGG" }
  local game = open(board):tap("swap"):to(10):tap("right swap right swap"):to(200)
  t.equal({ stack(game), game:state().score, game:state().attack }, { { ".....B" }, 110, 6 })
  game = open({ "YYBY..", "RRGRBP" }):tap("swap"):to(10):tap("up swap"):to(200)
  t.equal({ game:state().score, game:state().attack }, { 60, 0 })
end)

t.test("four at once earn stop time, which raising gives up", function()
  local game = open({ "...R..", "...R..", "..RB..", "GBYRPG" }):tap("up swap"):to(60)
  t.equal({ game:state().score, game:state().attack }, { 60, 3 })
  local rise = data(game).rise
  t.equal(data(game:to(90)).rise, rise)
  game:tap("raise"):to(100)
  t.equal({ data(game).stop, data(game).rows, data(game).cursor.y }, { 0, 1, 3 })
end)

t.test("a held direction repeats, and the cursor stays in the well", function()
  local game = open({ "RGBYPR" }):send("0 +up"):to(5)
  t.equal(data(game).cursor, { x = 2, y = 2 })
  t.equal(data(game:to(60)).cursor.y, 12)
  t.equal(data(game:send("60 -up 60 +down 61 +left"):to(99)).cursor, { x = 0, y = 11 })
end)

t.test("rows never match by themselves, and the ceiling loses", function()
  for seed = 1, 4 do
    local game = Game.new({ mode = "swell", seed = seed, options = { level = 15, colors = 4 } })
    local state = game:to(1200):state()
    t.equal({ state.reason, state.score, #state.board }, { "top_out", 0, 13 })
  end
end)

t.test("garbage from another family falls as a slab, which a pop turns into tiles", function()
  local sender = Game.mode("on_lock = function(game) game:award({ attack = 1 }) end")
  local players = { {}, { mode = sender } }
  local setup = { mode = "swell", match = "versus", board = { "RRGRBY" }, players = players }
  local game = Game.new(setup):tap("2:hard"):to(120):tap("up swap down")
  t.equal(stack(game), { "======", "RRGRBY" })
  local rows = table.concat(stack(game:tap("swap"):to(176)))
  t.equal(select(2, rows:gsub("%u", "")), 9, rows)
end)

t.test("linked cells fall together, though only some were over the pop", function()
  local body = [[cursor = {}, board = { width = 4 }, start = { board = { "##..", "#...", "#..." } },
    matching = { fall = "linked", find = function(_, board)
      return board:get(0, 0) ~= 0 and board:get(0, 2) ~= 0 and { { { 0, 0 }, { 0, 1 } } } or {}
    end },
    on_start = function(game) game.board:link({ { 0, 2 }, { 1, 2 } }) end]]
  t.equal(Game.new({ body = body }):to(90):board(), { "##.." })
end)

t.test("the terminal marks the sides of the cursor", function()
  local items = require("terminal.drawing")(open({ "RGBYPR" }):to(1).session:view().drawing)
  t.equal({ items[1].text, items[1].x, items[1].y }, { ">", 2, 1 })
  t.equal({ items[2].text, items[2].x, #items }, { "<", 4, 2 })
end)

t.test("a hint points at the swap to make, or at where each colour should land", function()
  local function advice(game)
    local hints = BotHints.new("general")
    while hints:update(game:to(1).session, game.session:view()) do
    end
    return hints.advice.cells
  end
  local full = "######"
  t.equal(advice(open({ full, full, full, full, full, full, "GYRRBR" })), { { 4, 1 }, { 5, 1 } })
  local game = Game.new({ mode = "jewels", board = { "RR...." }, queue = { "RGB" } })
  local cells = advice(game)
  table.sort(cells, function(a, b)
    return a[2] < b[2]
  end)
  cells[1][3] = game.session:view().styles[cells[1][3]].color
  t.equal(cells[1], { 2, 0, "red" })
end)

t.test("game:incoming tells what is waiting, and bad arguments name their line", function()
  local mode = Game.mode([[on_lock = function(game) game:award({ attack = 3 }) end,
    on_turn = function(game) game.score = game:incoming() end, scoring = false]])
  local session <close> = Session.new({ mode = mode, match = "versus", seed = 1 })
  session:advance(0)
  t.equal(setmetatable({ session = session }, Game):tap("2:hard cw"):state().score, 3)
  for body, message in pairs({
    ["cursor = {}, on_frame = function(game) game:swap(0, 0.5) end"] = "mode%d+.lua:2: expected game:swap",
    ["on_frame = function(game) game:is_settled() end"] = "lua:2: game:is_settled needs",
    ["cursor = { width = 11 }"] = "does not fit",
  }) do
    local err = t.luamino({ "sim", Game.mode(body), "--frames", "2" }).err
    assert(err:find(message), err)
  end
end)

t.test("--queue takes pieces that are spelt in their colours", function()
  local run = t.luamino({ "sim", "jellies", "--queue", "RG,bb", "--do", "hard", "--frames", "20" })
  t.contains(run.out, '["..R...","..G..."]')
  t.contains(t.luamino({ "sim", "jellies", "--queue", "RX" }).err, "no piece named 'RX'")
end)
