local Game = require("support.game")
local support = require("rules.support")
local t = require("support.test")

local turns = support.turns

--- A piece's states as the game has them: a picture of its box for each, or else its cells.
local function states(rotation, name, size)
  local body = ([[rotation = %q, on_spawn = function(game, piece)
    for state = 0, piece.shape:states() - 1 do
      local words = {}
      for i, cell in ipairs(piece.shape:cells(state)) do words[i] = table.concat(cell, ",") end
      print(table.concat(words, " "))
    end
  end]]):format(rotation)
  local printed = Game.new({ body = body, queue = name }).printed
  for i, cells in ipairs(size and printed or {}) do
    local rows = {}
    for y = size - 1, 0, -1 do
      rows[size - y] = ("."):rep(size):gsub("().", function(x)
        return cells:find((x - 1) .. "," .. y) and "#"
      end)
    end
    printed[i] = table.concat(rows, "/")
  end
  return table.concat(printed, size and " " or " | ")
end

-- Where only two states or one are given, they repeat.
local PICTURES = {
  ars = {
    I = "..../####/..../.... ..#./..#./..#./..#.",
    O = "##/##",
    T = ".../###/.#. .#./##./.#. .../.#./### .#./.##/.#.",
    J = ".../###/..# .#./.#./##. .../#../### .##/.#./.#.",
    L = ".../###/#.. ##./.#./.#. .../..#/### .#./.#./.##",
    S = ".../.##/##. #../##./.#.",
    Z = ".../##./.## ..#/.##/.#.",
  },
  nes = {
    I = "..../..../####/.... ..#./..#./..#./..#.",
    O = "##/##",
    T = ".../###/.#. .#./##./.#. .#./###/... .#./.##/.#.",
    J = ".../###/..# .#./.#./##. #../###/... .##/.#./.#.",
    L = ".../###/#.. ##./.#./.#. ..#/###/... .#./.#./.##",
    S = ".../.##/##. .#./.##/..#",
    Z = ".../##./.## ..#/.##/.#.",
  },
  gameboy = {
    I = "..../..../####/.... .#../.#../.#../.#..",
    T = ".../###/.#. .#./##./.#. .#./###/... .#./.##/.#.",
    S = ".../.##/##. #../##./.#.",
    Z = ".../##./.## .#./##./#..",
  },
  matrix4 = {
    I = "..../####/..../.... ..#./..#./..#./..#. ..../..../####/.... .#../.#../.#../.#..",
    O = "..../.##./.##./....",
    T = "..../.#../###./.... .#../.##./.#../.... ..../.###/..#./.... ..../..#./.##./..#.",
    J = "..../#.../###./.... .##./.#../.#../.... ..../.###/...#/.... ..../..#./..#./.##.",
  },
}

t.test("pieces have the states of their system", function()
  for rotation, pieces in pairs(PICTURES) do
    for name, pictures in pairs(pieces) do
      local given = select(2, pictures:gsub("%S+", ""))
      local got = states(rotation, name, #pictures:match("^[^/]*"))
      t.equal(got, pictures:rep(4 // given, " "), rotation .. " " .. name)
    end
  end
end)

t.test("pivot: an offset (x, y) becomes (y, -x), even for the O", function()
  t.equal(
    states("pivot", "O"),
    "0,0 0,1 1,1 1,0 | 0,0 1,0 1,-1 0,-1 | 0,0 0,-1 -1,-1 -1,0 | 0,0 -1,0 -1,1 0,1"
  )
  t.equal(
    states("pivot", "I"),
    "0,0 0,1 0,-1 0,-2 | 0,0 1,0 -1,0 -2,0 | 0,0 0,-1 0,1 0,2 | 0,0 -1,0 1,0 2,0"
  )
end)

t.test("table: cells keep their order, and the T's bottom cells are 2, 3 and 4", function()
  t.equal(
    states("table", "T"),
    "1,0 0,-1 1,-1 2,-1 | 2,-1 1,0 1,-1 1,-2 | 1,-2 2,-1 1,-1 0,-1 | 0,-1 1,-2 1,-1 1,0"
  )
  local body = "on_spawn = function(_, piece) print(table.unpack(piece.shape:bottom_cells(0))) end"
  t.equal(Game.new({ body = body, rotation = "table", queue = "T" }).printed, { "2\t3\t4" })
end)

t.test("only the modern systems have a half turn", function()
  for rotation in ("ars ars3 nes gameboy matrix4 pivot table"):gmatch("%S+") do
    local game = Game.new({ rotation = rotation, queue = "T" }):tap("flip")
    t.equal(game:state().piece.state, 0, rotation)
  end
end)

t.test("the console and textbook systems do not kick off a wall", function()
  for rotation, state in pairs({ nes = 3, gameboy = 3, pivot = 3, table = 1, matrix4 = 1 }) do
    turns(rotation, "T", state, "ccw", { "o...", "oo..", "o..." })
    assert(support.turn(rotation, "T", state, "ccw", { ".o..", ".oo.", ".o.." }), rotation)
  end
end)

t.test("ars: right is tried before left, and the I never kicks", function()
  turns("ars", "T", 1, "cw", { "..o.. .....", ".oo.. ...o.", ".#o.. .#ooo" })
  turns("ars", "T", 1, "cw", { "..o.. .....", ".oo.. .o...", "..o#. ooo#." })
  turns("ars", "I", 1, "cw", { ".o...", ".o...", ".o...", ".o..." })
  turns("ars", "I", 0, "cw", { ".....", ".....", ".....", "oooo." })
end)

t.test("ars: the centre-column rule goes by the first blocked cell", function()
  turns("ars", "T", 0, "cw", { "..#..", ".ooo.", "..o.." })
  turns("ars", "T", 0, "ccw", { "..#..", ".ooo.", "..o.." })
  turns("ars", "L", 0, "cw", { ".....", ".ooo.", ".o#.." })
  turns("ars", "L", 0, "cw", { ".#... .#oo.", ".ooo. ...o.", ".o#.. ..#o." })
  turns("ars", "J", 0, "ccw", { ".....", ".ooo.", "..#o." })
  turns("ars", "J", 0, "ccw", { "...#. .oo#.", ".ooo. .o...", "..#o. .o#.." })
  turns("ars", "J", 0, "cw", { "..#..", ".ooo.", ".#.o." })
end)

t.test("ars3: the I kicks off what it touches", function()
  turns("ars3", "I", 1, "cw", {
    "o.... .....",
    "o.... oooo.",
    "o.... .....",
    "o.... .....",
  })
  turns("ars3", "I", 3, "ccw", { "....o .....", "....o .oooo", "....o .....", "....o ....." })
  turns("ars3", "I", 1, "cw", { ".o... .....", ".o... oooo.", ".o... .....", "#o... #...." })
  turns("ars3", "I", 1, "cw", { ".o...", ".o...", ".o...", ".o..." })
end)

t.test("ars3: the I and the T kick off the floor only when resting", function()
  turns("ars3", "I", 0, "cw", { ".... ..o.", ".... ..o.", ".... ..o.", "oooo ..o." })
  turns("ars3", "I", 0, "cw", { ".... ..o.", ".... ..o.", "oooo ..o.", "#... #.o." })
  turns("ars3", "I", 0, "cw", { "....", "....", "oooo", "...." })
  turns("ars3", "T", 1, "cw", { "..o.. ..o..", ".oo.. .ooo.", "##o## ##.##" })
  turns("ars3", "T", 1, "cw", { "..o..", ".oo..", "#.o##", "#..##" })
  turns("ars", "T", 1, "cw", { "..o..", ".oo..", "##o##" })
end)

t.test("ars3: after the floor kick and one more turn, the piece locks on landing", function()
  local game = support.variant("death", "", { rotation = "ars3", queue = "I" })
  local trace = support.trace(game, 12, "2 +cw 3 -cw 10 +cw")
  t.equal({ trace[2].piece.state, support.bottom(trace[2]) }, { 1, 0 })
  t.equal({ trace[9].pieces, trace[10].pieces }, { 0, 1 })
  t.equal(game:board(), { "...####..." })
end)

t.test("ars3: a piece gets one floor kick", function()
  local game = Game.new({ body = "gravity = 0", rotation = "ars3", queue = "I" })
  game:tap("sonic cw cw sonic cw")
  t.equal({ game:state().piece.state, game:bottom() }, { 2, 0 })
end)

t.test("the arcade systems have no half turn, and dtet has one", function()
  for rotation, state in pairs({ sega = 0, tengen = 0, ti_world = 0, dtet = 2 }) do
    t.equal(Game.new({ rotation = rotation, queue = "T" }):tap("flip"):state().piece.state, state)
  end
end)

t.test("sega never kicks, tengen only to the left, and dtet first the way that it turns", function()
  turns("sega", "T", 1, "cw", { "..o..", ".oo..", ".#o.." })
  turns("tengen", "T", 1, "cw", { "..o#. .o.#.", ".oo#. ooo#.", "..o.. ....." })
  turns("tengen", "T", 1, "cw", { "..o#.", "#oo#.", "..o.." })
  turns("dtet", "T", 0, "cw", { "..#.. ..#o.", ".ooo. ..oo.", "..o.. ...o." })
  turns("dtet", "T", 0, "ccw", { "..#.. .o#..", ".ooo. .oo..", "..o.. .o..." })
end)

t.test("on the floor, a T goes up in tetra_x and asc, and cannot turn in c2", function()
  turns("tetra_x", "T", 0, "cw", { "..... ..o..", "..o.. ..oo.", ".ooo. ..o.." })
  turns("asc", "T", 0, "cw", { "..... ..o..", "..o.. ..oo.", ".ooo. ..o.." })
  turns("c2", "T", 0, "cw", { ".....", "..o..", ".ooo." })
  turns("asc", "O", 0, "cw", { ".oo. ....", ".oo. .oo.", ".... .oo." })
end)

t.test("srs_x makes a half turn that reaches three columns away", function()
  turns("srs_x", "T", 0, "flip", { "#o#### #.####", "ooo... ...ooo", "####.# ####o#" })
  turns("srs", "T", 0, "flip", { "#o####", "ooo...", "####.#" })
end)

t.test("trs tells a tetromino from the pentomino of the same letter", function()
  local function after_flip(pieces)
    local game = Game.new({ rotation = "trs", pieces = pieces, queue = "I" })
    return game:tap("flip"):state().piece.state
  end
  t.equal({ after_flip("tetrominoes"), after_flip("pentominoes") }, { 2, 0 })
  local game = Game.new({ rotation = "trs", pieces = "pentominoes", queue = "X" })
  local left = game:left()
  t.equal(game:tap("cw"):left(), left + 1)
end)

t.test("birs: a direction that is held against something moves the kicks that way", function()
  -- A flat T at the left wall has room to turn where it is, and also one column further left.
  local function kick(moves, held)
    local body = "gravity = 0, on_turn = function(_, turn) print(turn.dx, turn.dy) end"
    local game = Game.new({ body = body, rotation = "birs", queue = "T" })
    return game:tap(moves):send(held):tap("cw").printed[1]
  end
  t.equal(kick("left left left", ""), "0\t0")
  t.equal(kick("left left left", "0 +left"), "-1\t0")
  t.equal(kick("", "0 +left"), "0\t0", "held, but not blocked")
  -- On the floor, the first kick that lifts is (-1, 1). Moved down, it is (0, 2) that does.
  t.equal(kick("sonic", ""), "-1\t1")
  t.equal(kick("sonic", "0 +soft"), "0\t1")
end)
