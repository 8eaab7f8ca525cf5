-- What scripts can do to a game in play.
local Game = require("support.game")
local t = require("support.test")

local function on_hold(code, setup)
  setup = setup or {}
  setup.body = ("on_hold = function(game)\n%s\nend, %s"):format(code, setup.body or "")
  return Game.new(setup)
end

t.test("hooks come in the order of the frame", function()
  local body = { "gravity = 0, previews = 1, levels = { lines = 1 }, goal = { pieces = 1 }" }
  for name in
    ("start deal spawn shift turn drop lock clear level press release frame finish"):gmatch("%a+")
  do
    table.insert(body, ("on_%s = function() print('%s') end"):format(name, name))
  end
  local game = Game.new({ body = table.concat(body, ","), queue = "O", board = { "###..#####" } })
  game:send("0 +left 0.5 -left 1 +cw 1.5 +hard")
  t.equal(
    table.concat(game.printed, " "),
    "start deal deal spawn shift press release frame turn press drop lock clear level finish"
  )
end)

t.test("a replaced step is handed the one that it replaces", function()
  local twice =
    "steps = { shift = function(game, inherited, columns) return inherited(game, %d * columns) end }"
  local game = Game.new({
    body = twice:format(2) .. ", with = { { " .. twice:format(-1) .. " } }",
    queue = "T",
  })
  t.equal(game:tap("left"):left(), 5)
end)

t.test("a step that declines to lock is asked again after another delay", function()
  for delay, want in pairs({ [0] = { "0", "1", "2" }, [10] = { "10", "20", "30" } }) do
    local body =
      "gravity = 20, timing = { lock = %d }, steps = { lock = function(game) print(game.frame) end }"
    t.equal(Game.new({ body = body:format(delay) }):to(want[3] + 1).printed, want)
  end
end)

t.test("resolve can chain clears, with a wait between them", function()
  local game = Game.new({
    queue = "O",
    body = [[steps = { resolve = function(game, _, lock)
        if lock.chain < 2 then game:award({ lines = 1 }) return 5 end
      end },
      on_clear = function(game, clear) print(game.frame, clear.chain, clear.combo) end]],
  })
  t.equal(game:send("0 +hard"):to(10).printed, { "0\t1\t0", "5\t2\t0" })
  t.equal({ game:state().piece == nil, game:to(11):state().piece == nil }, { true, false })
end)

t.test("when the pieces run out, the held one is played last", function()
  local game = Game.new({ body = "steps = { deal = function() end }", queue = "TO" })
    :tap("hold hard")
  t.equal(game:state().piece.name, "T")
  t.equal(game:tap("hard"):state().reason, "no_pieces")
end)

t.test("settings can change in play", function()
  t.equal(on_hold("game:set('gravity', 20)"):tap("hold"):bottom(), 0)
  t.equal(on_hold("game:set('board.width', 6)", { queue = "TO" }):tap("hold"):left(), 2)
  local swapped = on_hold("game:set('pieces', 'trominoes') game.queue = {}"):tap("hold hard")
  t.equal(#swapped:state().piece.cells, 3)
  local scored = on_hold("game:set('on_frame', function() game.score = game.score + 1 end)")
  t.equal(scored:to(5):tap("hold"):to(8):state().score, 3)
end)

t.test(
  "a function setting is evaluated at each spawn, lock and level, and never between",
  function()
    local game = Game.new({ body = "gravity = function(game) print(game.pieces) return 0 end" })
    t.equal(game:to(500):tap("left cw hard"):to(900).printed, { "0", "0", "1", "1" })
  end
)

t.test("a piece brought in by on_start waits for the countdown", function()
  local game = Game.new({ body = "on_start = function(game) game:spawn(game:new_piece('O')) end" })
  t.equal(
    { game:to(60):bottom(), game:to(61):bottom(), game:state().status },
    { 19, 18, "playing" }
  )
end)

t.test("a mode can list its pieces in place, under any names", function()
  local game = Game.new({ body = 'pieces = { { name = "a \\"dot\\", é", shape = "#" } }' })
  t.equal(
    { game:state().piece.name, game:tap("hard"):state().board },
    { 'a "dot", é', { "....a....." } }
  )
end)

t.test("an action's keys are known ones, in either case, and never Esc", function()
  local function actions(key)
    return Game.new({ body = ("actions = { zap = { keys = { %q } } }"):format(key) }).session.info.actions
  end
  t.equal(actions("F")[10].keys, { "f" })
  for key, cause in pairs({
    spcae = "did you mean 'space'?",
    shift = "left_shift",
    escape = "pauses",
  }) do
    t.fails(function()
      actions(key)
    end, ".lua:2: ", cause)
  end
end)

t.test("a shape may be drawn with 0 and 1", function()
  local game = Game.new({ body = 'pieces = { { name = "U", shape = { "101", "111" } } }' })
  t.equal(game:tap("hard"):board(), { "...#.#....", "...###...." })
end)

t.test("timers run in order of time, then of setting", function()
  local game = on_hold([[for i, frames in ipairs({ 2.5, 1, 2.5 }) do
    game:after(frames, function() print(i, game.time) end) end]])
  t.equal(game:to(1):tap("hold"):to(9).printed, { "2\t2.0", "1\t3.5", "3\t3.5" })
end)

t.test("fields and drawing see the mode's variables and cannot change the game", function()
  local game = Game.new({
    before = "local n = 7",
    body = [[fields = { mine = { value = function(game) game.score = 1 return n end } },
      on_draw = function(game, canvas) n = n + 1 game:fall(99) canvas:text(n, 0, 0) end]],
  })
  local hash = game:state().hash
  for _ = 1, 2 do
    local view = game.session:view()
    t.equal({ view.fields[5].value, view.drawing[1].text }, { 7, "8" })
  end
  t.equal(game:state().hash, hash)
end)

t.test("a misuse is reported at the script's line", function()
  local cases = {
    ["game.scoer = 1"] = "did you mean 'score'?",
    ["game.gravity = 1"] = 'game:set("gravity", ...)',
    ["game.settings.board.width = 6"] = 'game:set("board.width", ...)',
    ["game.say('hi')"] = "write game:say(...), with a colon",
    ["game:addGarbage(1)"] = "did you mean 'add_garbage'?",
    ["game:add_garbage(3 / 2)"] = "a whole number of lines, 0 or more, got 1.5",
    ["game.board:set(0, 0, 'red')"] = "luamino.cell",
    ["os.time()"] = "a sandbox, which has no `os`",
    ["game.frame = 1"] = "cannot be changed",
    ["game:set('timing.lock', -1)"] = "timing.lock: expected a number from 0",
    ["game:set('timing.rate', 30)"] = "cannot change in play",
    ["game:set('pieces', 'nothing')"] = "unknown pieces 'nothing'",
    ["game:turn('left')"] = "game:turn takes",
    ["game:finish('over')"] = '"won" or "lost"',
    ["game:new_piece('Q')"] = "no piece named 'Q'",
    ["game:add_garbage(1, 10)"] = "from 0 to 9",
    ["game:add_rows({ '##' })"] = "should be text of 10 cells",
    ["game:emit('clear')"] = "one of the engine's events",
    ["game.board:set(10, 0, 1)"] = "10 is not from 0 to 9",
    ["luamino.cell({ color = 'oragne' })"] = "did you mean 'orange'?",
  }
  for code, cause in pairs(cases) do
    t.fails(function()
      on_hold(code):tap("hold")
    end, ".lua:3: ", cause)
  end
end)

t.test("a bad value in a field of the game is named at its line, with nobody looking", function()
  local cases = {
    ["game.score = 'many'"] = 'game.score must be a number, not "many"',
    ["game.score = -math.huge"] = "game.score must be a number, not -inf",
    ["game.score = 0 / 0"] = "game.score must be a number, not nan",
    ["game.level = 0 / 0\ngame.score = game.level"] = "game.level must be a whole number, not nan",
    ["game.lines = 0.5\ngame.lines = game.lines + 1"] = "game.lines must be a whole number",
    ["game.held = 'T'"] = "game.held must be a piece",
    ["game.piece = {}"] = "game.piece must be a piece",
    ["game.queue = nil"] = "game.queue must be a table, not nil",
    ["game.board = {}"] = "game.board must be a board",
    ["game.board = game:random('a')"] = "game.board must be a board",
    ["game.status = 'over'"] = 'game:finish("won")',
    ["game.reason = {}"] = "game.reason must be text",
    ["game:award({ spin = 'big' })"] = "clear.spin: expected one of",
    ["game:award({ attack = 0 / 0 })"] = "clear.attack: expected a number",
  }
  for _, name in ipairs({ "lines", "level", "pieces", "presses", "attack", "combo" }) do
    for _, value in ipairs({ "0 / 0", "math.huge", "1.5", "nil", "'2'", "{}" }) do
      cases[("game.%s = %s"):format(name, value)] = ("game.%s must be a whole number"):format(name)
    end
  end
  for code, cause in pairs(cases) do
    t.fails(function()
      on_hold(code):tap("hold")
    end, ".lua:3: ", cause)
  end
  t.fails(function()
    Game.new({
      body = "on_level = function(game) game.level = 0 / 0 end, levels = { first = 2 },\n"
        .. "on_press = function(game) game.level = 3 end",
    }):tap("left")
  end, ".lua:2: game.level must be a whole number, not nan")
end)

t.test("a spoilt piece or attack is named", function()
  for body, cause in pairs({
    ["on_spawn = function(_, piece) piece.x = 0 / 0 end"] = "game.piece.x must be a whole number",
    ["on_drop = function(game) game.piece.values = 3 end"] = "game.piece.values must be a list",
    ["on_lock = function(game) game.queue[1] = 'T' end"] = "game.queue[1] must be a piece",
    ["on_start = function(g) g:award({}) end, on_clear = function(_, c) c.attack = {} end"] = "clear.attack",
  }) do
    t.fails(function()
      Game.new({ body = body }):tap("hard")
    end, ".lua:", cause)
  end
end)

t.test("a function setting gone wrong is the script's fault", function()
  t.fails(function()
    Game.new({ body = "\ngravity = function() return -1 end" })
  end, ".lua:3: gravity: expected a number from 0")
end)

t.test("an award of lines or rows that cannot be is refused at the script's line", function()
  for _, clear in ipairs({ "lines = -1", "lines = 1 << 40", "lines = 0.5", "rows = { {} }" }) do
    t.fails(function()
      Game.new({ body = ("on_start = function(game) game:award({ %s }) end"):format(clear) })
    end, ".lua:2: a clear's `lines` and `rows` are whole numbers from 0 to 128")
  end
end)

t.test("fields that a script spoils do not reach the host", function()
  local function after(code)
    local body = ("on_press = function(game) %s end"):format(code)
    return Game.new({ events = true, body = body }):tap("left").session
  end
  local function levels(session)
    local found = {}
    for _, event in ipairs(session:events()) do
      if event.type == "level" then table.insert(found, math.type(event.level) or "none") end
    end
    return found
  end
  t.equal(levels(after("game.level = 4 / 2")), { "integer" })
  t.equal(levels(after("game.level = 5 / 2 game.level = game.level // 1")), { "integer" })
  local session = after("game.held, game.piece, game.reason = false, false, 7")
  for _, shown in ipairs({ session:view(), session:state() }) do
    t.equal({ shown.hold, shown.piece, shown.reason }, { [3] = "7" })
  end
end)

t.test("each call of luamino.polyominoes gives tables of its own", function()
  local before = "luamino.polyominoes(3)[1].shape[1][1] = 30"
  local body = "on_start = function() print(luamino.polyominoes(3)[1].shape[1][1] < 30) end"
  t.equal(Game.new({ before = before, body = body }).printed, { "true" })
end)
