local Bots = require("host.bots")
local Session = require("host.game.session")
local core = require("luamino.core")
local json = require("host.base.json")
local catalog = require("host.catalog")
local simulate = require("host.play.simulate")
local t = require("support.test")

local function play(setup, bot, max_pieces)
  setup.seed = setup.seed or 1
  local session = Session.new(setup, { events = true })
  local bots = Bots.new({ bot }, { report = error }):join(session)
  simulate(session, { bots = bots, max_pieces = max_pieces })
  return session:state(), session
end

local function mode(fields)
  return t.write("mode.lua", ('return { kind = "mode", %s }'):format(fields))
end

local function bot(fields)
  return t.write("bot.lua", ('return { kind = "bot", %s }'):format(fields))
end

local function sim(...)
  local run = t.luamino({ "sim", ... })
  return json.decode(run.out), run
end

local BEAM, GREEDY = { id = "beam" }, { id = "greedy" }

--- Modes that ask for something other than clearing rows as they come, which beam does not know.
local OTHER_GOALS = {
  dunes = true,
  jellies = true,
  jewels = true,
  remedy = true,
  sweep = true,
  swell = true,
  finesse = true,
  openers = true,
  tower = true,
  perfect_streak = true,
  perfect_training = true,
  spin_doubles = true,
  unbroken = true,
}

t.test("beam clears lines and stays alive in every shipped mode that has rows to clear", function()
  local count = 0
  for _, listing in ipairs(catalog.list()) do
    if listing.kind == "mode" and not OTHER_GOALS[listing.id] then
      local state = play({ mode = listing.id }, BEAM, 40)
      local is_thriving = state.status == "playing" and state.lines >= 5
      assert(is_thriving or state.status == "won", json.encode(state))
      count = count + 1
    end
  end
  assert(count >= 10)
end)

t.test("beam copes with odd rules", function()
  for _, fields in ipairs({
    "gravity = 20, timing = { entry = 25, clear = 40, lock = 15, reset = 'step' }",
    "gravity = 0, actions = { hard = false, sonic = false }",
    "handling = { das = 0, arr = 0, sdf = math.huge }",
    "hold = false, previews = 0",
    "actions = { cw = false, flip = false }, rotation = 'ars'",
    "pieces = 'trominoes', board = { width = 4 }",
    "pieces = 'pentominoes', board = { width = 14 }",
    "scale = 2, board = { width = 20, height = 40 }",
    "board = { width = 64 }",
    [[on_lock = function(game)
      if game.pieces == 10 then game:set("pieces", "trominoes") end
      if game.pieces == 30 then game:set("board.width", 12) end
    end]],
    "on_spawn = function(game) game:after(3, function() game:shift(-2) end) end",
  }) do
    local state = play({ mode = mode(fields) }, BEAM, 60)
    assert(state.pieces == 60 and #state.board <= 8, fields .. json.encode(state))
  end
end)

t.test("a bot that is set to attack spins a T into a slot", function()
  local board = { "####......", "###...####", "####.#####" }
  local attacker = { id = "beam", options = { style = "attack" } }
  for _, fields in ipairs({ "", "handling = { sdf = math.huge }", "gravity = 1" }) do
    local state = play({
      mode = mode(fields .. (fields == "" and "" or ",") .. "previews = 0, hold = false"),
      board = board,
      queue = { "T" },
    }, attacker, 1)
    t.equal({ state.lines, state.attack }, { 2, 4 }, fields)
  end
end)

t.test("a bot's game is its inputs, and a bot that thinks in slices still plays", function()
  local session = Session.new({ mode = "master", seed = 3 })
  local bots = Bots.new(
    { { id = "beam", options = { style = "attack" } } },
    { live = true, report = error }
  )
  bots:join(session)
  for frame = 1, 1500 do
    bots:advance(frame * core.FRAME)
  end
  assert(session:state().pieces > 15 and session.status == "playing")
  local again = Session.new({ mode = "master", seed = 3 })
  again:feed(session.inputs)
  again:advance(session.time)
  t.equal(again:state(), session:state())
end)

t.test("a rotation system that keeps notes in allow_kick is not disturbed by the search", function()
  local rotation = t.write(
    "counting.lua",
    [[local asked = 0
    return { kind = "rotation", extends = "srs",
      allow_kick = function() asked = asked + 1; return true end,
      on_lock = function(game) game.score = asked end }]]
  )
  local state, session = play({ mode = "zen", rotation = rotation }, GREEDY, 20)
  local again = Session.new(session.setup)
  again:feed(session.inputs)
  t.equal(again:state().score, state.score)
end)

t.test("speed is in pieces a second", function()
  for speed, pieces in pairs({ ["0.5"] = 5, ["3"] = 30, ["60"] = 600 }) do
    local given = sim("zen", "--bot", "greedy,speed=" .. speed, "--frames", "601")
    t.equal(given.pieces, pieces)
  end
  t.equal(sim("zen", "--bot", "greedy", "--bot-speed", "2", "--frames", "601").pieces, 20)
end)

t.test("a bot sees the previews and no more, and its chance is its own", function()
  local path = bot([[think = function(view, bot)
    local seen = view.piece .. table.concat(view.next)
    print(seen, math.random(9), bot.random:integer(1, 9), view.incoming)
    return view.moves[1]
  end]])
  local state, run = sim(mode("previews = 2, lookahead = 9"), "--bot", path, "--max-pieces", "3")
  assert(run.err:find("^%u%u%u\t%d\t%d\tnil\n"), run.err)
  t.equal(state.next, sim("mode.lua", "--do", "hard hard hard").next)
end)

t.test("a bot forgets between games", function()
  local path = bot([[think = function(view, bot)
    bot.vars.count = (bot.vars.count or 0) + 1
    return view.moves[bot.vars.count]
  end]])
  local _, batch = sim("zen", "--bot", path, "--max-pieces", "5", "--seeds", "1..2")
  local _, alone = sim("zen", "--bot", path, "--max-pieces", "5", "--seed", "2")
  t.equal(batch.out:match("\n(.*)"), alone.out)
end)

t.test("spend counts down the budget that the player gave", function()
  local path = bot([[think = function(_, bot)
    local rounds = 1
    while bot:spend(100) do rounds = rounds + 1 end
    print(rounds)
  end]])
  local state, run = sim("zen", "--bot", path .. ",nodes=5000", "--max-pieces", "1")
  t.equal({ run.err, state.pieces }, { "50\n", 1 })
end)

t.test("a faulty bot is named with its line", function()
  for fields, cause in pairs({
    ["\nthink = function(view) return view.nothing.here end"] = "nothing",
    ["\nthink = function() return { placement = 1 } end"] = "one of view.moves",
    ["\nthink = function() return 3 end"] = "one of view.moves",
    ["\nthink = function(_, bot) while true do bot:spend(50) end end"] = "budget",
    ["\nthink = function() while true do end end"] = "",
    ["\nthink = function(view) view.bitboard:set_row(-1, 0) end"] = "",
    ["\nspeed = 0, think = print"] = "speed",
  }) do
    local _, run = sim("zen", "--bot", bot(fields))
    t.equal(run.status, 1, fields)
    t.contains(run.err, "bot.lua:2:", cause)
  end
  t.contains(select(2, sim("zen", "--bot", bot(""))).err, "needs a function `think`")
end)

t.test("a wrong call is refused with the reason", function()
  for flags, cause in pairs({
    ["--bot baem"] = "beam",
    ["--bot beam,stile=attack"] = "style",
    ["--bot beam,style=wild"] = "auto, safe, attack",
    ["--bot beam,speed=fast"] = "speed",
    ["--bot beam --bot greedy"] = "needs a match",
    ["--match versus --bot beam --bot beam --bot beam"] = "only 2 can play",
    ["--bot beam --do hard"] = "no board for --do",
    ["--bot-speed 2"] = "needs a bot",
    ["--rounds 2"] = "needs a match",
  }) do
    local run = t.shell(t.quote(t.binary) .. " sim zen " .. flags)
    t.equal(run.status, 2, flags)
    t.contains(run.err, cause)
  end
end)

t.test("a bot's path plays the default mode", function()
  local state = sim(bot('extends = "greedy"'), "--max-pieces", "10")
  t.equal({ state.mode, state.pieces }, { "marathon", 10 })
end)

t.test("greedy is under 60 lines", function()
  assert(select(2, t.read(t.root .. "/scripts/rules/bots/greedy.lua"):gsub("\n", "")) < 60)
end)
