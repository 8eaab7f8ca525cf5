--- One random setup, played for a number of frames in as many games as that takes.
local Bots = require("host.bots")
local Timeline = require("host.replay.timeline")
local catalog = require("host.catalog")
local core = require("luamino.core")
local format = require("host.replay.format")
local invariants = require("soak.invariants")
local players = require("soak.players")
local replays = require("host.replay")
local setups = require("soak.setups")

local FRAME = core.FRAME
local one_in = setups.one_in

--- The most frames between two looks at a game.
local LOOK = 6000

--- The fewest frames of a case, in which even a slow bot places a piece.
local LEAST = 150

local function round_trip(session)
  local bytes = format.START .. format.part(replays.capture(session), 1)
  local again <close> = replays.verify((format.decode(bytes, "soak")))
  assert(again:state().hash == session:state().hash, "the replay ends in another state")
end

--- Seeks to each of the moments, in a random order.
local function rewind(session, moments, random)
  session:events(true)
  local timeline = Timeline.new(session)
  while moments[1] do
    local moment = table.remove(moments, random:integer(1, #moments))
    timeline:seek(moment.time)
    assert(session:state().hash == moment.hash, "rewinding leads to another state")
  end
  session:events(false)
end

--- Plays until the game ends or has lasted `length` frames. If there are bots, they play first.
--- `moments`, if given, gains the hash at each look.
local function play(case, length, bots, moments)
  local session, random, totals = case.session, case.random, case.totals
  local player = bots and players.bots(session, bots) or players.masher(session, random)
  local frame, bot_frames, view = 0, 0, nil
  while session.status == "playing" and frame < length do
    frame = math.min(length, frame + random:integer(1, LOOK))
    player(frame * FRAME)
    local before = view
    view = session:view()
    invariants.check(view, before, case.may_overlap, (session.info.match or {}).wells)
    totals.views = totals.views + 1
    if moments then table.insert(moments, { time = session.time, hash = session:state().hash }) end
    if bots then bot_frames = frame end
    if bots and one_in(random, 10) then
      bots, player = nil, players.masher(session, random)
    end
  end
  if session.status ~= "playing" then
    frame = view.match and session:state().frames or (view.now + FRAME - 1) // FRAME
  end
  totals.frames, totals.games = totals.frames + frame, totals.games + 1
  totals.bot_frames = totals.bot_frames + math.min(bot_frames, frame)
  totals.match_frames = totals.match_frames + (view.match and frame or 0)
  totals.sampled_frames = totals.sampled_frames + (session.info.sampled and frame or 0)
  totals.inputs = totals.inputs + #session.inputs // 3
  totals.pieces, totals.lines = totals.pieces + view.pieces, totals.lines + view.lines
  totals.wins = totals.wins + (session.status == "won" and 1 or 0)
  return frame
end

local function play_and_check(case, length, bots)
  local session, random, totals = case.session, case.random, case.totals
  local has_stack = not session.setup.stage and one_in(random, 2)
  session.setup.board = has_stack and setups.board(session.info.width, random) or nil
  session:restart(random:integer(0, 1 << 40))
  -- The first game of a case is the likeliest to be played again.
  local odds = case.is_new and 4 or 1000
  local moments = one_in(random, odds) and {} or nil
  local frames = play(case, length, bots, moments)
  if one_in(random, odds) then
    round_trip(session)
    totals.replays = totals.replays + 1
  end
  if moments then
    totals.rewinds = totals.rewinds + #moments
    rewind(session, moments, random)
  end
  case.is_new = false
  return frames
end

--- Whether a mode lets a piece enter on the stack.
local function may_overlap(session)
  for number = 1, session.info.match and session.info.match.players or 1 do
    local mode = ((session.setup.players or {})[number] or {}).mode or session.setup.mode
    if session:board_info(number).sampled then
      if session.setup.stage or catalog.load("mode", mode).block_out == false then return true end
    end
  end
  return false
end

--- Raises an error at the first thing that is wrong. `setup` has a subject, and gains the rest.
return function(setup, has_bots, length, totals)
  local random = core.random(setup.seed, "soak")
  local session <close> = setups.open(setup, random, has_bots)
  local case = { session = session, random = random, totals = totals, is_new = true }
  case.may_overlap = may_overlap(session)
  local boards = session.info.match and session.info.match.players or 1
  local specs = has_bots and setups.bots(session, boards, random) or {}
  local bots = has_bots and Bots.new(specs, { report = error }) or nil
  -- Frames that cost more are fewer.
  local cost = has_bots and 10 or 1
  for _, spec in ipairs(specs) do
    if spec.id == "general" then cost = 100 end
  end
  length = length // cost // (boards > 1 and 3 * boards or session.info.sampled and 5 or 1)
  length = math.max(length, LEAST)
  while length > 0 do
    length = length - math.max(1, play_and_check(case, length, bots))
  end
  totals.covered:add(setup, has_bots and "bots" or "keys", specs)
end
