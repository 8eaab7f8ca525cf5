local Bots = require("host.bots")
local Session = require("host.game.session")
local Views = require("host.play.views")
local copy = require("host.base.copy")
local core = require("luamino.core")
local replays = require("host.replay")
local t = require("support.test")

local FRAME = core.FRAME

--- An I clears a row of this board by itself, and each row is an attack of two.
local function open(count, changes)
  local mode = t.write(
    "flat.lua",
    [[return { kind = "mode", extends = "zen", board = { width = 4 },
    steps = { deal = function() return "I" end },
    on_clear = function(_, clear) clear.attack = 4 end }]]
  )
  local setup = { mode = mode, match = "royale", seed = 3, players = {} }
  for number = 1, count do
    setup.players[number] = {}
  end
  local session = Session.new(copy(setup, changes), { events = true })
  t.defer(function()
    session:close()
  end)
  session:advance(1)
  return session
end

local function tap(session, ...)
  for _, action in ipairs({ ... }) do
    session:input(session.time, action, true)
    session:input(session.time, action, false)
    session:advance(session.time + 1)
  end
end

local function column(session, name)
  local values = {}
  for number, player in ipairs(session:state().match.players) do
    values[number] = player[name] or false
  end
  return values
end

local function aim(session, player, target)
  repeat
    tap(session, player .. ":target_next")
  until column(session, "target")[player] == target
end

--- Has one player's garbage reach another, who then gives up.
local function knock_out(session, player, target)
  aim(session, player, target)
  tap(session, player .. ":hard")
  session:advance(session.time + 100 * FRAME)
  tap(session, target .. ":cw", target .. ":hard", target .. ":forfeit")
end

t.test(
  "an attack goes to the board that was picked by hand, and that is no press of the game",
  function()
    local session = open(4)
    aim(session, 1, 4)
    tap(session, "target_next")
    t.equal(column(session, "target")[1], 2)
    tap(session, "target_previous", "target_previous", "hard", "hard")
    t.equal(column(session, "incoming"), { 0, 0, 8, 0 })
    t.equal({ session:view().presses, column(session, "strategy")[1] }, { 2, false })
  end
)

t.test("each strategy finds its kind of opponent", function()
  local session = open(6)
  for player, target in pairs({ [2] = 3, [3] = 2, [4] = 1, [5] = 2, [6] = 2 }) do
    aim(session, player, target)
  end
  knock_out(session, 5, 6)
  aim(session, 5, 2)
  tap(session, "3:cw", "3:hard")
  for strategy, target in pairs({ attackers = 4, nearly_out = 3, leaders = 5 }) do
    tap(session, "target_" .. strategy)
    t.equal({ column(session, "strategy")[1], column(session, "target")[1] }, { strategy, target })
  end
end)

t.test("a knock-out is credited, strengthens attacks and gives a place", function()
  local session = open(4)
  knock_out(session, 1, 3)
  t.equal(column(session, "knock_outs"), { 1, 0, 0, 0 })
  t.equal(column(session, "knocked_out_by"), { false, false, 1, false })
  aim(session, 1, 2)
  tap(session, "hard")
  t.equal(column(session, "incoming")[2], 5)
  session:input(session.time, "2:forfeit", true)
  tap(session, "4:forfeit")
  t.equal({ session.status, column(session, "place") }, { "won", { 1, 2, 4, 2 } })
end)

t.test("the pace rises when half are out, and online only once all have heard of it", function()
  for latency, frames in pairs({ [0] = 0, [0.5] = 30 }) do
    local session = open(4, { latency = latency })
    tap(session, "3:forfeit", "4:forfeit")
    session:advance(45 * FRAME)
    local heard
    for _, event in ipairs(session:events()) do
      heard = event.type == "message" and event.time // FRAME or heard
    end
    t.equal(heard, frames)
    local before = session:state().piece.cells[1][2]
    session:advance(105 * FRAME)
    t.equal(before - session:state().piece.cells[1][2], 3)
  end
end)

t.test("a match defines its own strategies, and is told of a bad one", function()
  local source = [[return { kind = "match", extends = "royale", targeting = { random = false,
    last = { order = 0, score = function(other) return %s end } } }]]
  local session = open(4, { match = t.write("last.lua", source:format("other.number")) })
  t.equal(column(session, "target"), { 4, 4, 4, 3 })
  local ok, problem = pcall(open, 4, { match = t.write("bad.lua", source:format("other")) })
  assert(not ok)
  t.contains(problem.message, "bad.lua", "score", "must return a number")
end)

t.test("a crowd of bots aims and replays, and views that are used again stay true", function()
  local session = open(10, { mode = t.root .. "/tests/soak/narrow.lua" })
  local bots <close> = Bots.new(Bots.line_up(nil, session.info, 0), { report = error })
    :join(session)
  local views, last, reused, strategies = Views.new(session), nil, 0, {}
  for frame = 1, 1500, 3 do
    bots:advance(frame * FRAME)
    local view, fresh = views:take("request"), session:view()
    for number = 2, 10 do
      local kept, real = view.match.players[number], fresh.match.players[number]
      reused = reused + (last and kept == last.match.players[number] and 1 or 0)
      strategies[real.strategy] = true
      for _, name in ipairs({ "incoming", "ready", "target", "place", "knock_outs", "strategy" }) do
        t.equal(kept[name], real[name])
      end
      t.equal({ kept.view.rows, kept.view.now }, { real.view.rows, real.view.now })
    end
    last = view
  end
  strategies.random = nil
  assert(reused > 1000 and next(strategies), reused)
  assert(bots.strategies[1].speed ~= bots.strategies[2].speed)
  local replayed <close> = replays.verify(replays.of(session))
  t.equal(replayed:state(), session:state())
end)

t.test("a bot has less memory in a crowd, so that all of them fit in a browser", function()
  local source = 'local held = ("x"):rep(7 << 20) return { kind = "bot", extends = "greedy" }'
  local specs = { { id = t.write("large.lua", source), options = {} } }
  Bots.new(specs, { report = error })
  for number = 2, 9 do
    specs[number] = { id = "greedy", options = {} }
  end
  t.fails(function()
    Bots.new(specs, { report = error })
  end, "over 12 MB of memory")
end)

t.test("each board has its own time to load, so a slow machine can open a crowd", function()
  local source = 'for _ = 1, 8000000 do end return { kind = "mode" }'
  local session <close> =
    Session.new({ mode = t.write("slow.lua", source), match = "royale", seed = 1 })
  t.equal(#session:view().match.players, 49)
end)
