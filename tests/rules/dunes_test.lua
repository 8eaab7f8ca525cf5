local Bots = require("host.bots")
local Game = require("support.game")
local coarse = require("terminal.coarse")
local core = require("luamino.core")
local t = require("support.test")

local function open(board, queue, setup)
  setup = setup or {}
  setup.mode, setup.board, setup.queue = "dunes", board, queue
  return Game.new(setup)
end

local function grains(rows)
  return select(2, table.concat(rows):gsub("[^.]", ""))
end

local GAP = ("Y"):rep(22) .. "...." .. ("Y"):rep(22)

t.test("a piece crumbles while the next one falls, and no grain is lost", function()
  local game = open(nil, { "RRRR", "BBBB" }):tap("cw hard"):to(9)
  local early = game:state()
  assert(early.piece and #early.board > 8)
  local late = game:to(80):state().board
  t.equal({ grains(early.board), grains(late), #late }, { 64, 64, 7 })
end)

t.test("the grains of a piece are shades of one colour", function()
  local view, shades, letters = open().session:view(), {}, {}
  for _, cell in ipairs(view.next[1].cells) do
    shades[cell[3]], letters[view.styles[cell[3]].letter] = true, true
  end
  local count = 0
  for _ in pairs(shades) do
    count = count + 1
  end
  t.equal({ count, next(letters, (next(letters))) }, { 4 })
end)

t.test("a band goes on flashing as the next piece enters, and then pops", function()
  local game = open({ GAP }, { "YYYY", "RRRR" }):tap("hard"):to(15)
  local view = game.session:view()
  assert(view.piece and #view.flashing.cells == 108)
  t.equal({ game:to(40):state().board, game:state().score }, { {}, 119 })
end)

t.test("a band that a collapse makes is a chain, and sends more", function()
  local red = ("R"):rep(24)
  local board = { red .. ("."):rep(24) }
  for row = 2, 4 do
    board[row] = ("Y"):rep(24) .. ("."):rep(24)
  end
  board[5], board[6] = ("Y"):rep(48), ("."):rep(24) .. red
  local events = open(board, { "BBBB" }, { events = true }):tap("hard"):to(200).session:events()
  local chains = {}
  for _, event in ipairs(events) do
    chains[#chains + 1] = event.type == "clear" and event.chain or nil
  end
  t.equal(chains, { 1, 2 })
end)

t.test("rows from a player of another family arrive as grains", function()
  local players = { { mode = "dunes", handicap = { rows = 2 } }, { mode = "zen" } }
  local game = open(nil, nil, { match = "versus", players = players }):tap("hard"):to(60)
  t.equal({ grains(game:state().board), game:state().status }, { 64 + 192, "playing" })
end)

t.test("the bot sees the bands that its piece will make", function()
  local game = open({ ("Y"):rep(36) .. ("."):rep(12) }, { "YYYY", "RRRR", "RRRR", "RRRR", "RRRR" })
  local bots <close> = Bots.new({ { id = "general" } }, {}):join(game.session)
  bots:advance(59 * core.FRAME)
  t.equal(game:to(100):state().lines, 1)
end)

t.test("a terminal can show the well with half or a quarter of the detail", function()
  local views, others = { open({ GAP }, { "RRRR" }).session:view() }, { {} }
  assert(coarse.halve(views, others) and coarse.halve(views, others))
  local view = views[1]
  t.equal({ view.width, view.height, #view.piece.cells, view.rows[1][7] }, { 12, 18, 4, 0 })
  assert(not coarse.halve(views, others))
end)

t.test("sand that slides under a piece lifts it, and is not buried in it", function()
  local cliff = {}
  for y = 1, 50 do
    cliff[y] = ("Y"):rep(14) .. ("."):rep(34)
  end
  for wait = 10, 40, 6 do
    local game = open(cliff, { "RRRR", "BBBB", "RRRR" }):tap("hard"):to(wait):tap("sonic"):to(100)
    local state = game:state()
    t.equal({ state.pieces, grains(state.board) }, { 2, 700 + 128 })
  end
end)
