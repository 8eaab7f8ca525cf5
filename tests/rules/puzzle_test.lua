local Game = require("support.game")
local support = require("rules.support")
local t = require("support.test")

local puzzles = dofile(t.root .. "/scripts/rules/modes/puzzles/first_pack.lua")

local function start(number, progress)
  return Game.new({ mode = "puzzle", options = { puzzle = number }, progress = progress })
end

for number, puzzle in ipairs(puzzles) do
  t.test(puzzle.title .. " is solved by its solution, and not by plain drops", function()
    t.equal(start(number):play(table.concat(puzzle.solution, " ")):state().status, "won")
    local state = start(number):play(("hard "):rep(#puzzle.queue)):state()
    t.equal({ state.status, state.reason }, { "lost", "no_pieces" })
  end)
end

t.test("the rows alone do not solve a puzzle that asks for a spin", function()
  local state = start(8):play("cw left left hard"):state()
  t.equal({ state.lines, state.status }, { 1, "lost" })
end)

t.test(
  "a piece waits for as long as it takes, and hold is only where a puzzle allows it",
  function()
    local state = start(5):play("hold sonic"):to(5000):state()
    t.equal({ state.pieces, state.piece.name, state.next }, { 0, "O", { "J", "I" } })
  end
)

t.test("solved puzzles are saved, and play goes on from the first unsolved", function()
  local game = start(3, { solved = "x" }):play(table.concat(puzzles[3].solution, " "))
  t.equal(game.session:view().progress, { solved = "x.x" })
  t.equal(support.field(game, "solved"), 2)
  t.equal(support.field(start(0), "puzzle"), 1)
  t.equal(support.field(start(0, { solved = "x.x" }), "puzzle"), 2)
  t.equal(support.field(start(0, { solved = "xxx" }), "puzzle"), 4)
  t.equal(start(0, { solved = ("x"):rep(#puzzles) }):state().status, "playing")
end)

t.test("the pack in docs/play/modes.md passes its own test", function()
  local pack = t.read(t.root .. "/docs/play/modes.md"):match("```lua\n(local puzzles.-)```")
  local result = t.luamino({ "check", t.write("pack.lua", pack) })
  t.equal({ result.status, result.err }, { 0, "" })
  t.contains(result.out, "1 test")
end)

t.test("a faulty puzzle is named", function()
  local function pack(fields)
    local body = 'vars = { puzzles = { { board = { "#..#" }, queue = { "O" }, %s } } }'
    return support.variant("puzzle", body:format(fields), {}):play("hard")
  end
  t.fails(function()
    pack("")
  end, "puzzle 1", "`clears`")
  t.fails(function()
    pack("clears = { { rows_cleared = 1 } }")
  end, "puzzle 1", "rows_cleared")
end)
