-- A newcomer's mistake is reported at its line, in the words of the script and not the engine.
local Game = require("support.game")
local catalog = require("host.catalog")
local mods = require("support.mods")
local t = require("support.test")

--- Asserts the message that a mode with this body, on line 2, ends in.
local function refused(body, message)
  t.fails(function()
    Game.new({ body = body }):tap("left cw soft hard"):to(60)
  end, ".lua:2: " .. message)
end

t.test("a method that is called wrongly says what it takes", function()
  for call, message in pairs({
    ['game:shift("left")'] = 'game:shift takes a number of columns, below 0 for left, not "left"',
    ["game:shift()"] = "game:shift takes a number of columns, below 0 for left, not nil",
    ["game:turn(1)"] = 'game:turn takes "cw", "ccw" or "flip", not 1',
    ["game:fall()"] = "game:fall takes a number of rows, not nil",
    ["game:clear(0)"] = "game:clear takes a list of rows, not 0",
    ["game:clear({ 100 })"] = "game:clear takes rows from 0 to 39, not 100",
    ["game:can_move(-1, 0)"] = 'game:can_move takes "left", "right", "down" or "up", not -1',
    ['game:can_move("up", 0.5)'] = "game:can_move takes whole numbers, not 0.5",
    ['game:cells("T")'] = 'game:cells takes a piece, as from game:new_piece, not "T"',
    ["game:random()"] = "game:random takes the name of a stream, not nil",
    ["game:new_piece()"] = "expected the name of a piece, got nil",
    ['game:add_garbage(1, "left")'] = "a hole is in a column from 0 to 9",
    ["game.shift(1)"] = "write game:shift(...), with a colon",
    ['game.say("hi")'] = "write game:say(...), with a colon",
  }) do
    refused(("on_spawn = function(game) %s end"):format(call), message)
  end
end)

t.test("a guess at the interface is told the real name", function()
  for code, advice in pairs({
    ['game:rotate("cw")'] = "write game:turn(...)",
    ["game:move(1)"] = "no field 'move'; write game:shift(...)",
    ["print(game.board.width - 1)"] = "write game.settings.board.width",
    ["game.spawn = false"] = "game.spawn is a step, not a field; keep your own state in game.vars",
    ["game.hold = false game:press('hold')"] = 'game.hold is a step, not a field; write game:set("hold"',
    ["game.board[1][1] = 1"] = "use game.board:get(x, y)",
    ["game.board:set(0, 0, true)"] = "a cell is a number",
  }) do
    t.fails(function()
      Game.new({ body = ("on_start = function(game) %s end"):format(code) })
    end, ".lua:2: ", advice)
  end
end)

t.test("a replaced step that passes or returns the wrong thing is named", function()
  for step, message in pairs({
    ["shift = function(_, inherited, n) return inherited(n) end"] = "shift: pass the game first",
    ["turn = function(game, inherited) return inherited(game) end"] = "turn: game:turn takes",
    ["fall = function(game, inherited, n) inherited(game, n) end"] = "fall: it must return the rows",
    ["spin = function() return true end"] = 'spin: it must return "none", "mini" or "full"',
    ["spin = rawequal, update = rawequal"] = 'spin: it must return "none", "mini" or "full"',
    ["resolve = function() return true end"] = "resolve: it must return the frames to wait",
    ['deal = function() return "X" end'] = "deal: the set has no piece named 'X'",
    ['deal = function(game) return game:new_piece("T") end'] = "deal: expected the name of a piece",
  }) do
    refused(("steps = { %s }"):format(step), "steps." .. message)
  end
end)

t.test("a setting that is wrong or out of place is named", function()
  for body, message in pairs({
    ["width = 6"] = "width: unknown field; write board = { width = ... }",
    ["lines = 6"] = "lines: unknown field; write goal = { lines = ... } or levels = { lines = ... }",
    ["shift = print"] = "shift: unknown field; write steps = { shift = ... }",
    ["on_update = print"] = "on_update: unknown hook; the hooks are on_beat, on_clear,",
    ["gravity = function() end"] = "gravity: its function gave nil; does it lack a `return`?",
    ['colors = { cells = { "red" } }'] = "colors.cells[1]: expected a cell, as from luamino.cell",
    ['options = { n = { setting = "goal.line" } }'] = "options.n.setting.goal.line: unknown field",
    ['start = { board = { "###" } }'] = "start.board: row 1 of the board should be text of 10",
    ['start = { queue = { "t" } }'] = "start.queue: the set has no piece named 't'",
    ['start = { hold = "X" }'] = "start.hold: the set has no piece named 'X'",
    ["matching = { find = function(_, board) return board:find() end }"] = "matching.find: it "
      .. "must return a list of groups",
  }) do
    refused(body, message)
  end
end)

t.test("a spoilt piece is named as the script knows it", function()
  for code, message in pairs({
    ["game.piece.state = 7"] = "game.piece.state must be from 0 to 3, not 7",
    ['game.queue[1] = "T"'] = 'game.queue[1] must be a piece, as from game:new_piece, not "T"',
  }) do
    t.fails(function()
      Game.new({ body = ("on_spawn = function(game) %s end"):format(code) }):tap("hard")
    end, message)
  end
end)

local scenes = 0

local function load_scene(components)
  scenes = scenes + 1
  local body = ('extends = "plain", components = { %s }'):format(components)
  return catalog.load("scene", mods.write(("scene%d.lua"):format(scenes), "scene", body))
end

t.test("a wrong setting of an inherited component is laid at the scene that gave it", function()
  for components, message in pairs({
    ['well = { colour = "red" }'] = "well.colour: unknown setting; did you mean 'color'?",
    ['well = { rim_color = "brwn" }'] = "well.rim_color: brwn is not a colour; did you mean 'brown'?",
    ['backdrop = { botom = "red" }'] = "backdrop.botom: unknown setting; did you mean 'bottom'?",
    ['backdrop = { image = "a.png" }'] = 'backdrop.image: write asset("a.png")',
  }) do
    t.fails(function()
      load_scene(components)
    end, ".lua:2: components." .. message)
  end
end)

t.test("every setting that the manual gives a component is accepted", function()
  local page, given = t.read(t.root .. "/docs/modding/scenes.md"), {}
  for names, settings in page:gmatch("\n| ([^|\n]*) |[^|\n]*| %d[^|\n]*|[^|\n]*|([^|\n]*)|") do
    local keys = settings:gsub("[^`]*`([^`]*)`[^`]*", function(key)
      return key:find("^[%l_]+$") and key .. " = 1, " or ""
    end)
    for name in names:gmatch("`(.-)`") do
      table.insert(given, ("%s = { %s }"):format(name, keys))
    end
  end
  assert(#given > 20)
  assert(load_scene(table.concat(given, ", ")))
end)

t.test("check names the line of music that is not there", function()
  local mode = mods.write("mode.lua", "mode", 'music = "nope", goal = { pieces = 1 }')
  t.contains(mods.run(1, "check", mode), "mode.lua:2: unknown music 'nope'")
end)
