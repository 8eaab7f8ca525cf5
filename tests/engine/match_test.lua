local Session = require("host.game.session")
local core = require("luamino.core")
local json = require("host.base.json")
local t = require("support.test")

local FRAME = core.FRAME
local WELL = "######.###"

--- A match whose boards each start with `rows` rows that an upright I clears, under a stray cell.
local function open(fields, rows, setup)
  local board = { "#........." }
  for i = 1, rows or 0 do
    board[i + 1] = WELL
  end
  setup = setup or {}
  setup.match = fields:find("=")
      and t.write("match.lua", ('return { kind = "match", %s }'):format(fields))
    or fields
  setup.mode, setup.seed, setup.board = setup.mode or "zen", setup.seed or 1, setup.board or board
  setup.queue = setup.queue or { "I", "I", "I", "I", "I", "I" }
  return Session.new(setup, { events = true })
end

--- Taps actions for a player, all in one instant.
local function tap(session, player, actions)
  for action in actions:gmatch("%S+") do
    for _, down in ipairs({ true, false }) do
      session:input(math.max(0, session.time), player .. ":" .. action, down)
    end
  end
end

local function wait(session, frames)
  session:advance(math.max(0, session.time) + frames * FRAME)
end

local function players(session)
  return session:state().match.players
end

local QUAD, ASIDE, TOP_OUT = "cw right hard", "left left left hard", ("hard "):rep(25)

--- The columns of the gaps in the lowest rows of a board, in the order in which they rose.
local function gaps(player, count)
  local columns = {}
  for i = 1, count do
    columns[i] = player.board[#player.board - count + i]:find(".", 1, true) - 1
  end
  return columns
end

t.test("an attack waits out its delay, and then rises with the next lock", function()
  local session = open("garbage = { delay = 20 }", 4)
  tap(session, 1, QUAD)
  wait(session, 19)
  tap(session, 2, ASIDE)
  local second = players(session)[2]
  t.equal({ second.incoming, second.ready, #second.board }, { 4, 0, 6 })
  wait(session, 1)
  t.equal(players(session)[2].ready, 4)
  tap(session, 2, ASIDE)
  second = players(session)[2]
  t.equal({ second.incoming, #second.board }, { 0, 11 })
  local column = gaps(second, 4)[1]
  t.equal(gaps(second, 4), { column, column, column, column })
end)

t.test("an attack cancels waiting rows first, and sends the rest", function()
  local session = open("attack = function(_, player) return 3 * player.number end", 4)
  tap(session, 1, QUAD)
  tap(session, 2, QUAD)
  local both = players(session)
  t.equal({ both[1].incoming, both[2].incoming, both[2].sent }, { 3, 0, 6 })
  local attacks = {}
  for _, event in ipairs(session:events()) do
    local own = event.event or event
    if own.type == "attack" then
      table.insert(attacks, { event.player, own.lines, own.cancelled })
    end
  end
  t.equal(attacks, { { nil, 3, 0 }, { 2, 3, 3 } })
end)

t.test(
  "with no cancelling, blocking keeps rows out of a clearing lock, and a cap splits them",
  function()
    local session = open("garbage = { cancel = false, blocking = true, cap = 3 }", 4)
    tap(session, 1, QUAD)
    tap(session, 2, QUAD)
    t.equal({ players(session)[1].incoming, players(session)[2].incoming }, { 4, 4 })
    tap(session, 2, ASIDE)
    t.equal(players(session)[2].incoming, 1)
  end
)

t.test("a hold raises nothing", function()
  local session = open("rounds = 1", 4)
  tap(session, 1, QUAD)
  tap(session, 2, "hold")
  t.equal(players(session)[2].incoming, 4)
end)

t.test("scripts choose the holes and the target", function()
  local session = open(
    [[players = 3,
    target = function(_, match) return match.players[3] end,
    garbage = { holes = function(_, width) return { 0, 1, 1, width - 1 } end }]],
    4
  )
  tap(session, 1, QUAD)
  t.equal(players(session)[2].incoming, 0)
  tap(session, 3, ASIDE)
  t.equal(gaps(players(session)[3], 4), { 0, 1, 1, 9 })
end)

t.test("garbage for big pieces is as big", function()
  local rules = "with = { { scale = 2 } }, garbage = { holes = function() return { 5 } end }"
  local session =
    open(rules .. ", attack = function() return 1 end", 0, { board = { "##........" } })
  tap(session, 1, "right hard")
  tap(session, 2, "left hard")
  t.equal({ table.unpack(players(session)[2].board, 4) }, { "####..####", "####..####" })
end)

t.test("a perfect clear attacks in every shipped match", function()
  for _, id in ipairs({ "versus", "chains", "surge" }) do
    local session = open(id, 0, { board = { "###....###" } })
    tap(session, 1, "hard")
    t.equal(players(session)[2].incoming, 10, id)
  end
end)

--- What player 1 has sent after each of a run of quads.
local function quads(id, count, between)
  local session, sent, before = open(id, 4 * count), {}, 0
  for i = 1, count do
    tap(session, 1, QUAD)
    sent[i], before = players(session)[1].sent - before, players(session)[1].sent
    tap(session, 1, between or "")
  end
  return sent
end

t.test("the attack tables are the guideline's and TETR.IO's", function()
  t.equal(quads("versus", 4), { 4, 5, 6, 6 })
  t.equal(quads("surge", 4), { 4, 6, 7, 8 })
  -- At back-to-back counts 2 and 3 the bonus is 1.65 and 2.41, before the combo multiplies it.
  t.equal(quads("chains", 4), { 4, 6, 8, 11 })
end)

t.test("a surge is released in three parts when its chain breaks", function()
  local tall = t.write("tall.lua", 'return { kind = "mode", board = { height = 40 } }')
  local session = open("surge", 21, { mode = tall })
  tap(session, 1, (QUAD .. " "):rep(5))
  session:events()
  tap(session, 1, QUAD)
  local parts = {}
  for _, event in ipairs(session:events()) do
    if event.type == "attack" then table.insert(parts, event.lines) end
  end
  t.equal(parts, { 1, 1, 2, 1 })
end)

t.test("rounds start afresh after a pause, until someone has won enough", function()
  local session = open("rounds = 2, pause = 60", 4)
  for round, loser in ipairs({ 1, 2, 2 }) do
    local match = session:state().match
    t.equal({ match.round, match.players[1].pieces, match.players[2].incoming }, { round, 0, 0 })
    tap(session, 3 - loser, QUAD)
    tap(session, loser, TOP_OUT)
    wait(session, 1)
    t.equal(players(session)[loser].outcome, "lost")
    t.equal(session:view().status, round == 3 and "won" or "playing")
    wait(session, 60)
  end
  local state = session:state()
  t.equal({ state.status, state.match.winner, state.frames }, { "won", 1, 123 })
  t.equal({ state.match.players[1].wins, state.match.players[2].wins }, { 2, 1 })
  t.equal(state.match.players[1].sent, 8)
end)

t.test("boards that top out in the same instant draw, whoever's input came first", function()
  local session = open("rounds = 1")
  tap(session, 2, TOP_OUT)
  tap(session, 1, TOP_OUT)
  wait(session, 1)
  local state = session:state()
  t.equal({ state.status, state.reason, state.match.winner }, { "lost", "draw" })
end)

t.test("a round of three goes on until one is left, and attacks skip those who are out", function()
  local session = open("players = 3, rounds = 1", 4)
  tap(session, 2, TOP_OUT)
  wait(session, 1)
  tap(session, 1, QUAD)
  t.equal({ session.status, players(session)[3].incoming }, { "playing", 4 })
  tap(session, 1, "forfeit")
  wait(session, 1)
  t.equal({ session.status, session:state().match.winner }, { "lost", 3 })
end)

t.test("reaching the mode's goal takes the round", function()
  local session = open("rounds = 1, with = { { goal = { lines = 4 } } }", 4)
  tap(session, 2, QUAD)
  wait(session, 1)
  t.equal(session:state().match.winner, 2)
end)

t.test("a key that is held between rounds is held in the next", function()
  local session = open("pause = 20")
  tap(session, 2, TOP_OUT)
  wait(session, 2)
  session:input(session.time, "left", true)
  wait(session, 60)
  t.equal(session:state().piece.cells[1][1], 0)
end)

t.test("each board has its own copy of the mode's locals, and its own handling", function()
  local mode = t.write(
    "count.lua",
    [[local count = 0
    return { kind = "mode", on_lock = function(game) count = count + 1; game.level = count end }]]
  )
  local entrants = { {}, { handling = { das = 1, arr = 0 } } }
  local session = open("versus", 0, { mode = mode, players = entrants })
  tap(session, 1, "hard hard hard")
  tap(session, 2, "hard hard")
  session:input(0, "left", true)
  session:input(0, "2:left", true)
  wait(session, 3)
  local both = players(session)
  t.equal({ both[1].level, both[2].level }, { 3, 2 })
  t.equal({ both[1].piece.cells[1][1], both[2].piece.cells[1][1] }, { 2, 0 })
end)

t.test("boards share their pieces unless the match says otherwise", function()
  local same, own =
    open("rounds = 1", 0, { queue = {} }), open("same_pieces = false", 0, { queue = {} })
  t.equal(players(same)[1].next, players(same)[2].next)
  assert(table.concat(players(own)[1].next) ~= table.concat(players(own)[2].next))
end)

t.test("a match depends on its inputs alone: not on how time is split, nor on snapshots", function()
  local actions = { "left", "right", "cw", "soft", "hard", "hard", "hold" }
  local rules = "rounds = 9, pause = 7, attack = function() return math.random(6) end"
  for seed = 1, 5 do
    local random, inputs, time = core.random(seed, "test"), {}, 0
    local setup = { seed = seed, board = { "###....###", "###....###", "#########." } }
    for i = 1, 1500 do
      time = time + random:integer(0, 2) * random:integer(0, 2 * FRAME)
      local action = random:integer(1, 2) .. ":" .. actions[random:integer(1, #actions)]
      inputs[i] = { time, action, random:integer(0, 1) == 1 }
    end
    local plain, split = open(rules, 0, setup), open(rules, 0, setup)
    for i, input in ipairs(inputs) do
      plain:input(table.unpack(input))
      split:advance(random:integer(math.max(0, split.time), input[1]))
      if i % 100 == 0 then
        local moment = split:snapshot()
        tap(split, 1, TOP_OUT)
        wait(split, 30)
        split:restore(moment)
        split:view()
      end
      split:input(table.unpack(input))
    end
    assert(plain:state().match.round > 2)
    t.equal(split:state(), plain:state())
  end
end)

t.test("a match's faults name its file and line", function()
  for fields, cause in pairs({
    ['\nattack = function() return "many" end'] = "must return a number of rows",
    ["\nattack = function() return { 1, -1 } end"] = "attack[2]",
    ["\ntarget = function() return 2 end"] = "one of match.players",
    ["\ngarbage = { holes = function() return { 1, 2, 3, 10 } end }"] = "from 0 to 9",
    ["\ngarbage = { holes = function() return {} end }"] = "list of 4 items",
    ["\ngarbage = { dely = 3 }"] = "delay",
    ["\nplayers = 1"] = "from 2 to 64",
  }) do
    t.fails(function()
      tap(open(fields, 4), 1, QUAD)
    end, "match.lua:2:", cause)
  end
end)

t.test("a match's replay needs neither its bots nor its script", function()
  t.write("mine.lua", 'return { kind = "match", extends = "surge", multiplier = 6 }')
  local played =
    t.shell(t.quote(t.binary) .. " sim mine.lua --bot greedy --bot beam,nodes=200 --record m.lmr")
  t.equal({ played.status, played.err }, { 0, "" })
  assert(json.decode(played.out).match.winner)
  os.remove(t.folder .. "/mine.lua")
  t.equal(t.luamino({ "replay", "verify", "m.lmr" }).out, played.out)
end)

t.test("sim takes other players' inputs, and seats a bot beside them", function()
  t.write("keys.txt", "0 +2:HARD\n1 -2:hard\n2 +2:hard\n2 +1:hard\n")
  local both = json.decode(t.luamino({ "sim", "versus", "--inputs", "keys.txt" }).out).match.players
  t.equal({ both[1].pieces, both[2].pieces }, { 1, 2 })
  local run = t.luamino({ "sim", "versus", "--do", "hard", "--bot", "greedy", "--frames", "101" })
  both = json.decode(run.out).match.players
  t.equal({ both[1].pieces, both[2].pieces }, { 1, 5 })
  t.contains(t.luamino({ "sim", "versus", "--do", "3:hard" }).err, "no player 3")
end)

t.test("a match is seen from its seat, and is the same match from any", function()
  local first, second = open("rounds = 1"), open("rounds = 1", 0, { seat = 2 })
  for _, session in ipairs({ first, second }) do
    session:advance(0)
    session:events()
    tap(session, 1, "hard")
  end
  local view = second:view()
  t.equal({ view.match.seat, view.pieces, view.match.players[1].view.pieces }, { 2, 0, 1 })
  t.equal(view.match.players[2].view, nil)
  local event = second:events()[1]
  t.equal({ event.type, event.player }, { "opponent", 1 })
  local moment = first:snapshot()
  first:set_seat(2)
  first:restore(moment)
  t.equal(first:view().match.seat, 2)
  first:set_seat(1)
  for _, session in ipairs({ first, second }) do
    tap(session, 1, TOP_OUT)
    wait(session, 1)
  end
  t.equal({ first.status, second.status, second:view().status }, { "lost", "won", "won" })
  t.equal(first:digest(), second:digest())
end)

t.test("sixteen boards each take their own inputs", function()
  local session = open("players = 16")
  tap(session, 12, "hard")
  t.equal({ players(session)[1].pieces, players(session)[12].pieces }, { 0, 1 })
end)

t.test("a prediction runs no board past its horizon, and ends no round", function()
  local session = open("rounds = 1", 0, { mode = "marathon" })
  session:advance(0)
  local moment, before = session:snapshot(), players(session)[2].piece
  session:predict({ core.NEVER, FRAME })
  tap(session, 1, TOP_OUT)
  wait(session, 300)
  t.equal({ session.status, players(session)[2].piece }, { "playing", before })
  session:restore(moment)
  tap(session, 1, TOP_OUT)
  wait(session, 1)
  t.equal(session.status, "lost")
end)

t.test("the digest tells apart what the hash does not", function()
  local function played(rules, action)
    local session = open(rules)
    session:input(-FRAME, action, true)
    return session
  end
  local plain = played("rounds = 1", "none")
  for _, other in ipairs({
    played("rounds = 1", "2:soft"),
    played("on_round = function(match) match.vars.deep = { { 1 } } end", "none"),
    played("on_round = function(match) match.players[2].game.vars.a = 1 end", "none"),
    played("on_round = function(match) match.players[2].game:after(9, print) end", "none"),
  }) do
    t.equal(other:state().hash, plain:state().hash)
    assert(other:digest() ~= plain:digest())
  end
  t.equal(played("rounds = 1", "none"):digest(), plain:digest())
end)

t.test("latency sets the least delay of garbage", function()
  local session = open("garbage = { delay = 5 }", 4, { latency = 0.5 })
  tap(session, 1, QUAD)
  wait(session, 29)
  t.equal(players(session)[2].ready, 0)
  wait(session, 1)
  t.equal(players(session)[2].ready, 4)
end)

t.test("a handicap scales attack with nothing lost to rounding, and starts with rows", function()
  local entrants = { { handicap = { attack = 50 } }, { handicap = { rows = 3 } } }
  local session = open("attack = function() return 1 end", 8, { players = entrants })
  tap(session, 1, QUAD)
  t.equal({ players(session)[1].incoming, players(session)[2].incoming }, { 0, 3 })
  tap(session, 1, QUAD)
  t.equal(players(session)[2].incoming, 4)
end)

t.test("a script that spoils a player's standing is stopped before anything shows it", function()
  for _, name in ipairs({ "wins", "knock_outs", "place", "strategy", "target", "knocked_out_by" }) do
    local session = open(("on_round = function(match) match.players[2].%s = {} end"):format(name))
    t.fails(function()
      session:view()
    end, "match.lua", "a script has changed player." .. name)
  end
end)

t.test(
  "a script that gives a player another's number or game is stopped, and does not hang",
  function()
    for change, name in pairs({
      ["two.number = 1"] = "number",
      ["two.number = 2.0"] = "number",
      ["two.game = one.game"] = "game",
      ["two.game = nil"] = "game",
    }) do
      t.fails(function()
        local hook =
          "on_round = function(match) local one, two = table.unpack(match.players) %s end"
        local session = open(hook:format(change))
        wait(session, 1)
        session:view()
      end, "match.lua", "a script has changed player." .. name)
    end
  end
)
