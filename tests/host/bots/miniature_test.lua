local Bots = require("host.bots")
local Miniature = require("host.bots.miniature")
local Rehearsal = require("host.bots.rehearsal")
local Session = require("host.game.session")
local core = require("luamino.core")
local t = require("support.test")

local FIVE = { {}, {}, {}, {}, {} }

--- Board 2's plays, and whether they were tried in the match itself.
local function plays_of(session)
  local rehearsal = Rehearsal.new(session, 2)
  local request = { after = {}, seed = 5, is_offered = session:call("sight", "offers_moves", 2) }
  return rehearsal:answer(request, true), rehearsal.session == session
end

local function plays_in_the_match(session)
  local of = Miniature.of
  Miniature.of = function() end
  local plays = plays_of(session)
  Miniature.of = of
  return plays
end

--- A match in which a bot has played board 2 for a while, and is now at a piece.
local function played(setup)
  setup.match, setup.seed, setup.players = setup.match or "royale", 3, setup.players or FIVE
  local session = Session.new(setup)
  t.defer(function()
    session:close()
  end)
  local spec = { id = "general", options = { nodes = 1, speed = 2 } }
  Bots.new({ spec }, { report = error, first = 2 }):join(session):advance(100 * core.FRAME)
  while not (session:call("sight", "turn", 2) or session:call("sight", "offers_moves", 2)) do
    session:advance(session.time + core.FRAME)
  end
  return session
end

local function check(session, is_in_match)
  local digest, plays, used_match = session:digest(), plays_of(session)
  t.equal(used_match, is_in_match, "where they were tried")
  t.equal(#plays > 0, true)
  t.equal(plays, plays_in_the_match(session))
  t.equal(session:digest(), digest)
  return plays
end

t.test("a large match's plays are the same in its miniature", function()
  for _, mode in ipairs({ "jellies", "sweep", "swell", "classic" }) do
    check(played({ mode = mode }), false)
  end
end)

t.test("so are those of a board with another mode, a handicap and waiting garbage", function()
  local other = { mode = "remedy", handicap = { attack = 300, rows = 2 } }
  check(played({ mode = "zen", players = { {}, other, {}, {}, {} } }), false)
end)

local function counting(start)
  local source = [[
    local locks, seen = 0, {}
    return { kind = "mode", on_start = function(game) game.vars.all = seen %s end,
      on_lock = function(game, lock)
        locks, seen[#seen + 1] = locks + 1, lock.piece
        if locks == 1 then game:set("board.width", 12) %s end
      end,
      evaluate = function(game) return 100 * locks + #game.vars.all end }]]
  return t.write("counting.lua", source:format(start[1] or "", start[2] or ""))
end

t.test("a script's own variables and changed settings are copied", function()
  local session = played({ mode = counting({}) })
  local pieces = session:state().match.players[2].pieces
  t.equal({ pieces > 1, check(session, false)[1].evaluation }, { true, 101 * (pieces + 1) })
end)

t.test("what cannot be copied is tried in the match itself", function()
  for _, code in ipairs({
    { "game.vars.thread = coroutine.create(print)" },
    { nil, "game:after(9000, function() end)" },
    { nil, 'game:set("rotation", "nes")' },
  }) do
    check(played({ mode = counting(code) }), true)
  end
end)

t.test("so are rules that need the other boards", function()
  for _, field in ipairs({
    "on_round = function(match) match.players[5].vars.is_last = true end",
    [[with = { { on_lock = function(game) game:award({ attack = 1 }) end } },
      attack = function(_, _, match) return match.players[5].wins end]],
  }) do
    local match = t.write("needy.lua", ('return { kind = "match", %s }'):format(field))
    check(played({ mode = "zen", match = match }), true)
  end
end)
