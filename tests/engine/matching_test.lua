local Game = require("support.game")
local Session = require("host.game.session")
local core = require("luamino.core")
local t = require("support.test")

local CELLS = [[
  local R, G = luamino.cell({ color = "red", letter = "R" }), luamino.cell({ color = "green", letter = "G" })
  local B, X = luamino.cell({ color = "blue", letter = "B" }), luamino.cell({ letter = "X" })
  local function threes(game) return game.board:groups({ min = 3, of = { R, G, B } }) end
]]
local PAIRS = [[
  board = { width = 4, height = 8 }, scoring = false, gravity = 0, colors = { cells = { R, G, B } },
  pieces = { { name = "pair", shape = "##", pivot = { 0, 0 } } },
]]

local function open(body, board, queue)
  return Game.new({
    before = CELLS,
    body = PAIRS .. body,
    board = board,
    queue = queue,
    events = true,
  })
end

--- The events about cells, each as its frame and type.
local function story(game)
  local told = {}
  for _, event in ipairs(game.session:events()) do
    if event.type:find("^cells") or event.type == "clear" or event.type == "spawn" then
      local chain = event.chain and " " .. event.chain or ""
      told[#told + 1] = ("%d %s%s"):format(math.max(0, event.time) // core.FRAME, event.type, chain)
    end
  end
  return table.concat(told, ", ")
end

t.test("a piece splits, and what matches flashes, pops and falls until all is at rest", function()
  local game = open("matching = { find = threes }", { "G...", "RG..", "RGR." }, { "BR" })
  game:tap("hard"):to(4)
  t.equal(game:state().board, { "GB..", "RGR.", "RGR." })
  game = open("matching = { find = threes, flash = 10, pause = 5, row_time = 3 }", {
    "G...",
    "R...",
    "RGG.",
  }, { "RB" })
  game:tap("hard"):to(1)
  t.equal(#game.session:view().flashing.cells, 3)
  game:to(60)
  t.equal(
    story(game),
    "0 spawn, 0 cells_match 1, 10 cells_pop 1, 10 clear 1, 15 cells_fall, 18 cells_fall, "
      .. "21 cells_match 2, 31 cells_pop 2, 31 clear 2, 36 cells_fall, 39 spawn"
  )
  t.equal(game:state().board, { "..B." })
  t.equal(game.session:view().flashing, nil)
end)

t.test("a clear has the cells and groups that went, and others go with them", function()
  local game = open(
    [[matching = { flash = 0, find = function(game)
        return threes(game), game.board:around(threes(game), { of = X })
      end },
      on_clear = function(_, c) print(#c.cells, #c.groups[1], c.groups[1][1][3] == R, c.perfect) end]],
    { "R..X" },
    { "RR" }
  )
  t.equal(game:tap("hard").printed, { "4\t3\ttrue\ttrue" })
end)

t.test("linked cells hold each other up until one pops, and fixed cells stay", function()
  local body = 'matching = { find = threes, fall = "linked", fixed = { X } }'
  local game = open(body, { ".X..", "...." }, { "RG", "RR" })
  t.equal(game:tap("hard"):to(9):state().board, { ".RG.", ".X..", "...." })
  t.equal(game:tap("hard"):to(99):state().board, { ".X..", "..G." })
end)

t.test("colours are dealt by a randomizer, to the cells that the set leaves plain", function()
  local game = Game.new({
    before = CELLS,
    body = [[colors = { cells = { R, G, B }, count = 2, randomizer = "bag" }, previews = 12,
      pieces = { { name = "a", shape = "#x#", cells = { x = X } } },
      on_deal = function(_, p) print(p.values[2] == X and p.values[1] + p.values[3] == R + G) end]],
  })
  t.equal(table.concat(game.printed), ("true"):rep(13))
  game = Game.new({
    before = CELLS,
    body = [[colors = { cells = { R, G, B }, per = "piece" }, previews = 12,
      on_deal = function(_, p) print(p.values[1] == p.values[4] and p.values[1] >= R) end]],
  })
  t.equal(table.concat(game.printed), ("true"):rep(13))
end)

t.test("scattered cells fall evenly before the next piece, and may match", function()
  local body = "matching = { find = threes }, on_lock = function(game) game:scatter({ %s }) end"
  local game = open(body:format("X, X, X, X"), nil, { "RG" }):tap("hard"):to(5)
  t.equal(game:state().piece, nil)
  t.equal(game:to(40):state().board, { ".XX.", "XRGX" })
  t.equal(
    open(body:format("B, B, B, B"), { "X..X" }, { "RG" }):tap("hard"):to(99):state().board,
    { "XRGX" }
  )
end)

t.test("mistakes are laid at the script", function()
  for body, cause in pairs({
    ["matching = { flash = 3 }"] = "it needs a function `find`",
    ["matching = { find = function() return 3 end }"] = "must return a list of groups",
    ["matching = { find = function() return { { 'a' } } end }"] = "must be { x, y }",
    ["on_lock = function(game) game:scatter({ 'red' }) end"] = "item 1 is not the value of a cell",
    ["on_lock = function(game) game:pop({ { 1, 2 } }) end"] = "a list of groups",
    ["on_lock = function(game) game:settle({ fall = 1 }) end"] = "`fall` must be",
    ["on_lock = function(game) game:receive(-1) end"] = "a whole amount",
  }) do
    local ok, fault = pcall(function()
      open(body):tap("hard")
    end)
    local text = tostring(fault)
    assert(
      not ok and text:find("mode%d+%.lua:%d") and text:find(cause, 1, true),
      body .. ": " .. text
    )
  end
end)

--- A match of a colour game that counts in thirds of a row, against another mode.
local function match(body, other, board, queue)
  local mode =
    Game.mode(PAIRS .. "attack_per_row = 3, matching = { find = threes }," .. body, CELLS)
  local setup = { mode = mode, match = "versus", seed = 1, board = board, queue = queue }
  setup.players = { {}, { mode = other } }
  local session = Session.new(setup)
  t.defer(function()
    session:close()
  end)
  session:advance(0)
  return setmetatable({ session = session }, Game)
end

t.test(
  "a chain's attack is held until it ends, and is converted to the other mode's rows",
  function()
    local game = match(
      "on_clear = function(_, c) c.attack = 5 end",
      "zen",
      { "G...", "R...", "RGG." },
      { "RB" }
    )
    local function second()
      return game:state().match.players[2]
    end
    game:tap("hard"):to(51)
    t.equal({ second().incoming, second().ready }, { 1, 0 })
    game:to(120)
    t.equal({ second().incoming, second().ready }, { 3, 3 })
    game:tap("2:hard")
    t.equal(select(2, table.concat(second().board):gsub("#", "")), 3 * 9)
  end
)

t.test("the step receive takes what it says, and the rest waits", function()
  local sender = Game.mode("on_lock = function(game) game:award({ attack = 2 }) end")
  local game = match(
    "steps = { receive = function(game, _, amount) game:scatter({ X }) game.score = amount return 1 end }",
    sender,
    nil,
    { "RG", "BR" }
  )
  game:tap("2:hard"):to(40):tap("hard"):to(80)
  t.equal(game:state().score, 6)
  t.equal(game:tap("hard"):to(160):state().score, 5)
  t.equal(select(2, table.concat(game:state().board):gsub("X", "")), 2)
end)

t.test("a game can take its garbage at any time", function()
  local sender = Game.mode("on_lock = function(game) game:award({ attack = 1 }) end")
  local game = match(
    [[on_frame = function(game) game:take_garbage() end,
      steps = { receive = function(game, _, amount) game.score = game.score + amount end }]],
    sender
  )
  t.equal(game:tap("2:hard"):to(29):state().score, 0)
  t.equal(game:to(40):state().score, 3)
end)
