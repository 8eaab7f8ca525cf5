local Bots = require("host.bots")
local Session = require("host.game.session")
local core = require("luamino.core")
local json = require("host.base.json")
local simulate = require("host.play.simulate")
local t = require("support.test")

local GENERAL = { id = "general" }

--- Runs of three across or upwards vanish, and the only way to change a piece is the action `cycle`.
local RUNS = [[
local gems = {}
for i, color in ipairs({ "red", "green", "blue", "yellow" }) do gems[i] = luamino.cell({ color = color }) end
local function resolve(game)
  local board, matched = game.board, {}
  for x = 0, 5 do for y = 0, board:height(x) - 1 do for dx = 0, 1 do
    local value, dy = board:get(x, y), 1 - dx
    if board:get(x + dx, y + dy) == value and board:get(x - dx, y - dy) == value then
      for i = -1, 1 do matched[(y + i * dy) * 6 + x + i * dx] = true end
    end
  end end end
  if not next(matched) then return end
  for x = 0, 5 do
    local top = 0
    for y = 0, board:height(x) - 1 do
      local value = board:get(x, y)
      board:set(x, y, 0)
      if not matched[y * 6 + x] then board:set(x, top, value); top = top + 1 end
    end
  end
  game.score = game.score + 1
  return 5
end
return {
  kind = "mode", board = { width = 6, height = 12 }, scoring = false, hold = false, previews = 1,
  pieces = { { name = "bar", states = { "#/#/#" } } }, steps = { resolve = resolve },
  actions = { cw = false, ccw = false, flip = false, cycle = { keys = { "v" } } },
  on_deal = function(_, piece) for i = 1, 3 do piece.values[i] = gems[math.random(4)] end end,
  on_press = function(game, action)
    local values = game.piece and game.piece.values
    if action == "cycle" and values then table.insert(values, table.remove(values, 1)) end
  end,
}]]

local function play(setup, bot, max_pieces)
  setup.seed = 1
  local printed = {}
  local session = Session.new(setup, {
    print = function(line)
      printed[#printed + 1] = line
    end,
  })
  simulate(session, { bots = Bots.new({ bot }, { report = error }), max_pieces = max_pieces })
  return session:state(), session, printed
end

local function assert_replays(session)
  local again = Session.new(session.setup)
  again:feed(session.inputs)
  again:advance(session.time)
  t.equal(again:state(), session:state())
end

local function mode(fields)
  return t.write("mode.lua", ('return { kind = "mode", %s }'):format(fields))
end

local function bot(think)
  local source = 'return { kind = "bot", think = function(view, bot) %s end }'
  return t.write("bot.lua", source:format(think))
end

t.test(
  "general outlasts the room on the board in a game of colours, and the game replays",
  function()
    local state, session = play({ mode = t.write("runs.lua", RUNS) }, GENERAL, 45)
    t.equal({ state.status, state.pieces }, { "playing", 45 })
    t.contains(json.encode(session.inputs), "cycle")
    assert_replays(session)
  end
)

t.test("general clears rows, also where keys are read once a frame", function()
  for _, id in ipairs({ "sprint", "classic" }) do
    local state, session = play({ mode = id }, GENERAL, 25)
    assert(state.status == "playing" and state.lines >= 6, json.encode(state))
    assert_replays(session)
  end
end)

t.test("general keeps its pace in a live game, where it thinks in slices", function()
  local session = Session.new({ mode = t.write("runs.lua", RUNS), seed = 2 })
  local bots = Bots.new({ GENERAL }, { live = true, report = error }):join(session)
  for frame = 1, 600 do
    bots:advance(frame * core.FRAME)
  end
  assert(session:state().pieces >= 19, session:state().pieces)
  assert_replays(session)
end)

t.test("general plays in a match", function()
  local state, session = play({ mode = "zen", match = "versus" }, GENERAL, 8)
  t.equal(state.match.players[2].pieces, 8)
  assert_replays(session)
end)

t.test("general is the default opponent only where rows do not simply clear", function()
  for id, title in pairs({ zen = "Beam", dig = "Beam", [t.write("runs.lua", RUNS)] = "General" }) do
    local session = Session.new({ mode = id, match = "versus", seed = 1 })
    local bots = require("host.play.inputs.bots")({ flags = {} }, session)
    t.equal(bots.strategies[1].title, title)
  end
end)

t.test("a mode's evaluate decides, and must return a number", function()
  local tower = mode("evaluate = function(game) return game.board:height(0) end")
  local state = play(
    { mode = tower, queue = { "I", "I", "I" } },
    { id = "general", options = { nodes = 1 } },
    1
  )
  t.equal(state.board, { "I.........", "I.........", "I.........", "I........." })
  local run = t.luamino({ "sim", mode("evaluate = function() end"), "--bot", "general" })
  t.contains(run.err, "mode.lua:1", "evaluate", "must return a number")
end)

t.test(
  "tries are not heard, and see neither the coming random numbers nor hidden pieces",
  function()
    local dice = mode([[previews = 0, scoring = false,
    on_start = function() math.random(2) end,
    on_lock = function(game) game.score = math.random(1 << 40); print("locked") end,
    evaluate = function(game) return game.piece.name == "rare" and 1 or 0 end,
    pieces = { { name = "usual", shape = "#" }, { name = "rare", shape = "##" } },
    randomizer = { new = function() return function() return "usual" end end }]])
    local spy = bot("local play = bot:plays()[1]; print(play.score, play.evaluation); return play")
    local flags = { "--bot", spy, "--queue", "usual,rare", "--max-pieces", "1" }
    local run = t.luamino({ "sim", dice, table.unpack(flags) })
    local foreseen, saw_rare = run.err:match("(%d+)\t(%d)")
    assert(tonumber(foreseen) ~= json.decode(run.out).score)
    t.equal(saw_rare, "0")
    t.equal(select(2, run.err:gsub("locked", "")), 1)
  end
)

t.test("a wrong use of plays names the bot's line", function()
  for think, message in pairs({
    ["bot:plays({})"] = "expected bot:plays()",
    ["return bot:plays(bot:plays()[1])[1]"] = "a later piece",
    ["coroutine.wrap(function() bot:plays() end)()"] = "from a coroutine",
  }) do
    t.contains(t.luamino({ "sim", "zen", "--bot", bot(think) }).err, "bot.lua:1", message)
  end
end)
