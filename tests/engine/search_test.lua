local Game = require("support.game")
local core = require("luamino.core")
local t = require("support.test")

local function domino(extra)
  local rules = {
    width = 4,
    rows = 8,
    shape = core.shape_from_table({ { { 0, 0 }, { 1, 0 } }, { { 0, 0 }, { 0, 1 } } }),
    entry = { state = 0, x = 1, y = 6 },
    turns = {
      { from = 0, turn = "cw", to = 1, kicks = { { 0, 0 } } },
      { from = 1, turn = "cw", to = 0, kicks = { { 0, 0 }, { -1, 0 } } },
    },
  }
  for key, value in pairs(extra or {}) do
    rules[key] = value
  end
  return core.mover(rules)
end

local function bitboard_of(...)
  local bitboard = core.bitboard(4, 8)
  for i, row in ipairs({ ... }) do
    bitboard:set_row(i - 1, row)
  end
  return bitboard
end

t.test("a bitboard is placed on, in place or into another", function()
  local mover, bitboard, after = domino(), bitboard_of(3, 1), core.bitboard(64, 128)
  after:set_row(100, -1)
  local placement = mover:pack(0, 2, 0, "mini")
  t.equal({ bitboard:place(mover, placement, after) }, { 1, "mini", 0 })
  t.equal({ after:rows(), { after:size() }, bitboard:rows() }, { { 1 }, { 4, 8 }, { 3, 1 } })
  bitboard:place(mover, placement)
  t.equal(
    { bitboard:hash(), bitboard:height(), bitboard:heights() },
    { after:hash(), 1, { 1, 0, 0, 0 } }
  )
  t.equal(bitboard:rows({ 7, 7, 7 }), { 1 })
  t.equal({ bitboard_of(5, 3):measure() }, { 2, 1, 1, 6, 6, 2, 1, 1 })
  local board = core.board(9, 9)
  bitboard_of(5, 3):write(board)
  t.equal(core.bitboard(board):rows(), { 5, 3 })
end)

t.test("a list that is used again is filled without running its metamethods", function()
  local mover, bitboard = domino(), bitboard_of(0, 3)
  local list = setmetatable({}, { __newindex = error, __index = error })
  t.equal(#mover:placements(bitboard, nil, list), 9)
  t.equal(setmetatable(bitboard:rows(list), nil), bitboard:rows())
end)

t.test("options narrow the placements", function()
  local mover, roofed = domino(), bitboard_of(0, 3)
  local under = mover:pack(0, 0, 0)
  t.equal(#mover:placements(roofed), 9)
  t.equal(mover:inputs(roofed, under), { "right", "sonic", "left", "left" })
  t.equal(mover:inputs(roofed, under, { moves = { "left", "right", "cw" } }), nil)
  t.equal(#mover:placements(roofed, { moves = { "left", "right" } }), 3)
  t.equal(#mover:placements(roofed, { start = { state = 0, x = 0, y = 1 } }), 0)
  local tower = bitboard_of(1, 1, 1)
  t.equal(mover:inputs(tower, mover:pack(0, 0, 3)), { "left" })
  t.equal(mover:inputs(tower, mover:pack(0, 0, 3), { instant = true }), nil)
  t.equal(#domino({ stride = 2, turns = {} }):placements(bitboard_of()), 1)
end)

t.test("a turn function stands in for the tables, unless the search is quick", function()
  local mover = domino({
    turn = function(_, state, x, y)
      if x == 0 then return 1 - state, x, y, 1 end
    end,
  })
  t.equal(mover:inputs(bitboard_of(), mover:pack(1, 1, 0)), { "left", "cw", "right" })
  t.equal(mover:inputs(bitboard_of(), mover:pack(1, 1, 0), { quick = true }), { "cw" })
end)

t.test("a bad turn function fails cleanly", function()
  local function search(turn)
    return domino({ turn = turn }):placements(bitboard_of())
  end
  t.fails(function()
    search(function()
      error("my mistake")
    end)
  end, "my mistake")
  t.fails(function()
    search(function()
      search(error)
    end)
  end, "cannot search with a turn function")
  local answers = { { 9, 0, 0 }, { -1, 0, 0 }, { 0, 1 << 40, 0 }, { 1, 0, 500 }, { "x" } }
  for _, answer in ipairs(answers) do
    t.equal(#search(function(bitboard)
      core.bitboard(64, 128):copy(bitboard)
      return table.unpack(answer)
    end), 3)
  end
end)

t.test("wrong arguments are errors", function()
  local mover, bitboard = domino(), bitboard_of(1)
  for message, action in pairs({
    ["does not fit"] = { bitboard.place, bitboard, mover, mover:pack(0, 0, 0) },
    ["not a placement"] = { bitboard.place, bitboard, mover, -1 },
    ["a bitboard of 4 by 8, not 5 by 8"] = { mover.placements, mover, core.bitboard(5, 8) },
    ["outside the bitboard"] = { bitboard.set_row, bitboard, 0, 16 },
    ["start needs"] = { mover.placements, mover, bitboard, { start = { state = 2, x = 0, y = 0 } } },
    ["invalid option 'up'"] = { mover.placements, mover, bitboard, { moves = { "up" } } },
    ["to must be"] = { domino, { turns = { { from = 0, turn = "cw", to = 2, kicks = {} } } } },
    ["four corners"] = { domino, { spins = { corners = { { { 0, 0 } } } } } },
    ["is not from"] = { mover.pack, mover, 0, 4, 0 },
  }) do
    t.fails(function()
      action[1](table.unpack(action, 2))
    end, message)
  end
end)

local PRINT_PLACEMENTS = [[
  on_spawn = function(game, piece)
    local mover, bitboard, here = game:mover(), luamino.bitboard(game.board), { start = piece }
    for _, placement in ipairs(game.pieces == 0 and mover:placements(bitboard, here) or {}) do
      local cells, spin = {}, select(4, mover:unpack(placement))
      for i, cell in ipairs(mover:cells(placement)) do cells[i] = cell[1] .. "," .. cell[2] end
      local inputs = table.concat(mover:inputs(bitboard, placement, here), " ")
      print(("%s|%s %s"):format(inputs, table.concat(cells, " "), spin))
    end
  end,
]]

local function locked(game)
  for _, event in ipairs(game.session:events()) do
    if event.type == "lock" then
      table.sort(event.cells, function(a, b)
        return a[1] < b[1] or a[1] == b[1] and a[2] < b[2]
      end)
      for i, cell in ipairs(event.cells) do
        event.cells[i] = cell[1] .. "," .. cell[2]
      end
      return table.concat(event.cells, " ") .. " " .. event.spin
    end
  end
end

t.test("the engine plays each placement's inputs to its cells and spin", function()
  local board = { "##........", "#.........", "#.#####..#", "#..####.##", "#.#####.##" }
  local no_kicks_right = [[ rotation = { extends = "srs", allow_kick = function(board, piece, _, dx)
    return dx <= 0 or board:get(piece.x, piece.y) ~= 0 end }, ]]
  local spins = {}
  for _, rules in ipairs({
    { "", "T" },
    { "spins = { immobile = 'full' }, actions = { flip = false, ccw = false },", "T" },
    { no_kicks_right, "T" },
    { "scale = 2,", "L" },
    { "scale = 2, stride = 1,", "L" },
    { "", "T", { ".#########" } },
    { "spins = { immobile = 'full' },", "J", { "#.########", "#..#######", "##.#######" } },
    { "rotation = 'srs_plus',", "I" },
  }) do
    local body = "gravity = 0, timing = { resets = false }," .. rules[1] .. PRINT_PLACEMENTS
    local setup = { body = body, queue = rules[2], board = rules[3] or board, events = true }
    local game = Game.new(setup)
    local lines, start = { table.unpack(game.printed) }, game.session:snapshot()
    assert(#lines > 8, rules[1])
    for _, line in ipairs(lines) do
      local inputs, want = line:match("(.*)|(.*)")
      game.session:restore(start)
      t.equal(locked(game:tap(inputs .. " hard")), want, rules[1] .. inputs)
      spins[want:match("%l+$")] = true
    end
  end
  t.equal(spins, { none = true, mini = true, full = true })
end)

t.test("a game's mover follows a change of its rules", function()
  local game = Game.new({
    body = [[ on_start = function(game)
      print(game:mover("O") == game:mover("O"))
      game:set("board.width", 6)
      print(#game:mover("O"):placements(luamino.bitboard(game.board)))
      print(select(2, pcall(game.mover, game, "Q")))
    end ]],
  })
  t.equal({ game.printed[1], game.printed[2] }, { "true", "5" })
  t.contains(game.printed[3], "no piece named 'Q'")
end)
