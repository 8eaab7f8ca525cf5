local Game = require("support.game")
local fumen = require("host.fumen")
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

t.test("the pack in docs/modding/puzzles.md passes its own test", function()
  local pack = t.read(t.root .. "/docs/modding/puzzles.md"):match("```lua\n(local puzzles.-)```")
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

local SLOT = { "####......", "###...####", "####.#####" }

local function fumen_pack(pages, fields)
  local entry = fields and "{ fumen = %q, " .. fields .. " }" or "%q"
  local body = ("vars = { puzzles = { %s } }"):format(entry:format(fumen.encode(pages)))
  return support.variant("puzzle", body, { events = true })
end

t.test("a fumen's quiz gives the queue and the hold, and its comment the goal", function()
  for comment, status in pairs({
    ["Make a T-Spin Double!"] = "won",
    ["tsd"] = "won",
    ["double"] = "won",
    ["TSD, then a TST"] = "playing",
    ["T-spin single"] = "playing",
    ["no goal named, so empty the board"] = "playing",
  }) do
    local game = fumen_pack({ { board = SLOT, comment = "#Q=[T](O);" .. comment } })
    t.equal({ game:state().piece.name, game:state().hold }, { "O", "T" })
    t.equal(game:play("hold cw sonic cw hard"):state().status, status, comment)
  end
end)

t.test("the piece in hold is played last in a quiz", function()
  local game = fumen_pack({ { board = { "##....####", "##....####" }, comment = "#Q=[O](O)" } })
  t.equal(game:play("hard left left hard"):state().status, "won")
end)

t.test("with no quiz, the pages give the queue and the goal, and fields replace them", function()
  local bar = { name = "I", cells = { { 3, 0 }, { 4, 0 }, { 5, 0 }, { 6, 0 } } }
  local pages = { { board = { "#.........", "###....###" }, piece = bar } }
  t.equal(fumen_pack(pages):play("hard"):state().status, "won")
  t.equal(fumen_pack(pages):play("left hard"):state().status, "lost")
  t.equal(fumen_pack(pages, "clears = { { lines = 2 } }"):play("hard"):state().status, "lost")
end)

t.test("a fumen that is no puzzle is named", function()
  t.fails(function()
    fumen_pack({ { board = SLOT } })
  end, "puzzle 1", "no pieces to play")
  t.fails(function()
    fumen_pack({ { board = SLOT } }, "page = 2")
  end, "puzzle 1", "no page 2")
  t.fails(function()
    support.variant("puzzle", 'vars = { puzzles = { "hello" } }', {})
  end, "puzzle 1", "not a fumen")
end)

t.test(
  "the packs from fumens in docs/modding/puzzles.md work, and their replays outlive them",
  function()
    local count = 0
    for pack in
      t.read(t.root .. "/docs/modding/puzzles.md"):gmatch("```lua\n(%-%- from_fumens?%.lua.-)```")
    do
      local path = t.write("pack.lua", pack)
      local result = t.luamino({ "check", path })
      t.equal({ result.status, result.err }, { 0, "" })
      local played = t.luamino({ "sim", path, "--do", "cw hard", "--record", "game.replay" })
      assert(os.remove(path))
      local verified = t.luamino({ "replay", "verify", "game.replay" })
      t.equal({ verified.status, verified.out }, { 0, played.out })
      count = count + 1
    end
    t.equal(count, 2)
  end
)

t.test("a fumen with a puzzle on each of its 1,000 pages is a pack", function()
  local pages = {}
  for i = 1, 1000 do
    pages[i] = { board = SLOT, comment = "#Q=[](T);TSD " .. i }
  end
  local before = ([[local TEXT, puzzles = %q, {}
    for page in ipairs(luamino.fumen(TEXT)) do puzzles[page] = { fumen = TEXT, page = page } end]]):format(
    fumen.encode(pages)
  )
  local body = "vars = { puzzles = puzzles }, options = { puzzle = { max = #puzzles } }"
  local game =
    support.variant("puzzle", body, { before = before, options = { puzzle = 1000 }, events = true })
  t.equal(game:play("cw sonic cw hard"):state().status, "won")
  t.equal(game.session:view().drawing[1].text, "TSD 1000")
end)
