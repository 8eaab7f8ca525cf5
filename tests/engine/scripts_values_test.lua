-- What a script chooses or gives is what the game uses.
local Game = require("support.game")
local core = require("luamino.core")
local json = require("host.base.json")
local t = require("support.test")

local WELL = { "#.........", "######.###", "######.###", "######.###", "######.###" }
local QUAD = "cw right hard"

t.test("a match leaves the score to the mode, and still sends the guideline's attack", function()
  local own = "on_lock = function(game) game.score = game.score + 1 end, scoring = "
  for _, scoring in ipairs({ "false", "'none'", "'arcade'", "'guideline'" }) do
    local setup = { body = own .. scoring, board = WELL, queue = "I" }
    local alone = Game.new(setup):tap(QUAD):state()
    for _, match in ipairs({ "versus", "chains", "surge" }) do
      setup.match = match
      local state = Game.new(setup):tap(QUAD):state()
      t.equal(
        { state.score, state.match.players[2].incoming },
        { alone.score, 4 },
        match .. scoring
      )
    end
  end
end)

t.test("in versus a mode's scoring and hooks decide the attack", function()
  for body, rows in pairs({
    ["scoring = { on_clear = function(_, clear) clear.attack = 0 end }"] = 0,
    ["scoring = false, on_clear = function(_, clear) clear.attack = clear.attack + 1 end"] = 5,
    ["steps = { resolve = function(game) game:award({ attack = 7 }) end }"] = 7,
  }) do
    local game = Game.new({ body = body, match = "versus", board = WELL, queue = "I" }):tap(QUAD)
    t.equal(game:state().match.players[2].incoming, rows, body)
  end
end)

t.test("an award keeps the attack that it is given, under any scoring", function()
  for _, scoring in ipairs({ "false", "'guideline'" }) do
    for _, attack in ipairs({ 0, 3 }) do
      local body =
        "scoring = %s, on_lock = function(game) game:award({ lines = 4, attack = %d }) end"
      t.equal(Game.new({ body = body:format(scoring, attack) }):tap("hard"):state().attack, attack)
    end
  end
end)

t.test("an award keeps every other field that it is given", function()
  local game = Game.new({
    body = [[on_start = function(game)
      game:award({ lines = 2, spin = "full", combo = 2, chain = 5, perfect = false, back_to_back = true })
    end,
    on_clear = function(_, c) print(c.spin, c.combo, c.chain, c.perfect, c.back_to_back) end]],
  })
  t.equal(game.printed, { "full\t2\t5\tfalse\ttrue" })
  t.equal({ game:state().score, game:state().attack }, { 1800 + 100, 4 + 1 + 1 })
end)

t.test("a table that is awarded again is filled in again", function()
  local game = Game.new({
    before = "local CLEAR = { lines = 1, attack = 2 }",
    body = [[on_lock = function(game) game:award(CLEAR) end,
    on_clear = function(_, c) print(c.combo, c.piece.name, c.attack) c.attack = 9 end]],
    queue = "TIO",
  })
  t.equal(game:tap("hard hard hard").printed, { "0\tT\t2", "1\tI\t2", "2\tO\t2" })
end)

t.test("a board as text has a mod's letters, wherever it comes from", function()
  local before = [[luamino.cell({ color = "red", letter = "v" })
    luamino.cell({ color = "blue", letter = "t" }) luamino.cell({ color = "blue", letter = "@" })]]
  local given, read = "vVtTi@x#..", { "vvtTI@##.." }
  for _, setup in ipairs({
    { body = ("start = { board = { %q } }"):format(given) },
    { body = ("on_start = function(game) game:add_rows({ %q }) end"):format(given) },
    { body = "", board = { given } },
  }) do
    setup.before = before
    t.equal(Game.new(setup):state().board, read)
  end
end)

t.test("the board that a game prints reads back as it was", function()
  local body = 'pieces = { { name = "plus", shape = ".#./###/.#." } }'
  local board = Game.new({ body = body }):tap("hard"):state().board
  t.equal(board[2], "...ppp....")
  t.equal(Game.new({ body = body, board = board }):state().board, board)
end)

t.test("rising rows lift a piece from where they meet it, never through the stack", function()
  local body = "gravity = 0, on_hold = function() end, actions = { up = true, down = true },"
    .. "on_press = function(game, action) if action == 'up' then game:add_garbage(2, 0) end"
    .. " if action == 'down' then game:fall(game.piece.y + 2 - game.options.row) end end,"
    .. "options = { row = { min = 0, max = 9 } }"
  for row, lifted in pairs({ [2] = 4, [3] = 4, [4] = 4, [5] = 5 }) do
    local board = { "..######..", "..#....#.." }
    local game = Game.new({ body = body, board = board, queue = "I", options = { row = row } })
    t.equal(game:tap("down"):bottom(), row)
    t.equal(game:tap("up"):bottom(), lifted)
  end
  local over_the_gap = Game.new({ body = body, queue = "I" }):tap("ccw left left left left sonic")
  t.equal(over_the_gap:tap("up"):bottom(), 0)
end)

--- The spin of a T's turn into the slot of a triple, by the engine and by the search.
local function triple_spins(fields)
  local rotation =
    t.write("r.lua", ('return { kind = "rotation", extends = "srs", %s }'):format(fields))
  local request = { rotation = rotation, piece = "T", state = 0, turn = "cw", op = "turn" }
  request.board = { "##........", "#.........", "#.########", "#..#######", "#..#######" }
  request.cells = { { 1, 3 }, { 2, 3 }, { 2, 4 }, { 3, 3 } }
  local turned = json.decode(t.luamino({ "query" }, json.encode(request)).out)
  request.op, request.state, request.turn, request.cells = "placements", nil, nil, nil
  for _, found in ipairs(json.decode(t.luamino({ "query" }, json.encode(request)).out).placements) do
    if json.encode(found.cells) == json.encode(turned.result.cells) then
      return { turned.spin, found.spin }
    end
  end
end

t.test("the kick that makes a spin full is an offset, wherever a list has it", function()
  local FULL, MINI = { "full", "full" }, { "mini", "mini" }
  local first = "kicks = { T = { ['0>1'] = { { -1, -2 }, { 0, 0 } } } }"
  t.equal(triple_spins(""), FULL)
  t.equal(triple_spins(first), FULL)
  t.equal(triple_spins(first .. ", full_spin_kick = 2"), MINI)
  t.equal(triple_spins("full_spin_kick = false"), MINI)
end)

t.test("a fifth kick of a system's own makes no spin full, unless that system says so", function()
  local kicks = "kicks = { T = { { 0, 0 }, { 0, -1 }, { 1, 0 }, { 0, -2 }, { -1, 0 } } }"
  for fields, spin in pairs({ [kicks] = "mini", [kicks .. ", full_spin_kick = 5"] = "full" }) do
    local game = Game.new({
      body = ([[gravity = 0, rotation = { extends = "srs", %s },
      on_lock = function(_, lock) print(lock.spin) end]]):format(fields),
      board = { ".#########" },
      queue = "T",
    })
    t.equal(game:tap("left left left sonic cw hard").printed, { spin })
  end
end)

t.test("timers run in order of time, and at one time in the order of their making", function()
  local random, delays, order = core.random(1, "timers"), {}, {}
  for i = 1, 300 do
    delays[i], order[i] = random:integer(0, 20), i
  end
  table.sort(order, function(a, b)
    return delays[a] < delays[b] or delays[a] == delays[b] and a < b
  end)
  local body = [[on_start = function(game)
    for i, frames in ipairs({ %s }) do game:after(frames, function() print(i) end) end
  end]]
  local game = Game.new({ body = body:format(table.concat(delays, ", ")) }):to(21)
  t.equal(table.concat(game.printed, " "), table.concat(order, " "))
end)

t.test("a piece that garbage has lifted still gets a new lock delay by falling", function()
  local game = Game.new({
    body = [[gravity = 20, timing = { lock = 30, reset = "step" },
    on_spawn = function(game) game:after(5, function() game:add_garbage(2, 0) end) end]],
    board = { "...##....." },
    queue = "O",
  })
  game:send("20 +right 21 -right")
  t.equal({ game:to(49):state().pieces, game:to(51):state().pieces }, { 0, 1 })
end)
