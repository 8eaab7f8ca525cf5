--- One random online match on a simulated network, with delay, stalls, drops, reloads and
--- spectators. It raises an error unless every side ends with the server's match.
local Inputs = require("host.play.inputs")
local Network = require("support.network")
local copy = require("host.base.copy")
local core = require("luamino.core")
local replays = require("host.replay")
local rules = require("host.online.rules")
local seat_bot = require("host.online.seat_bot")
local system = require("luamino.system")

local online = {}

local EXAMPLES = system.data_folder .. "/examples/"

--- Rows fill by chance on a narrow board, so random keys attack.
local NARROW = system.data_folder .. "/tests/soak/narrow.lua"

local SETUPS = {
  { mode = NARROW, match = "versus" },
  { mode = NARROW, match = "chains" },
  { mode = NARROW, match = "surge" },
  { mode = NARROW, match = "turns" },
  { mode = NARROW },
  { mode = "zen", match = "versus" },
  { mode = "classic", match = "versus" },
  { mode = "death" },
  { mode = "sprint" },
  { mode = "dig", match = "chains" },
  { mode = EXAMPLES .. "pairs.lua", match = "versus" },
  { mode = "zen", pieces = EXAMPLES .. "bombs", match = "versus" },
  { mode = EXAMPLES .. "medley.lua" },
  { mode = NARROW, match = "royale", players = { {}, {} } },
  { mode = "jellies", match = "royale", players = { {}, {} } },
  { mode = "remedy", match = "versus" },
  { mode = "zen", match = "versus", players = { {}, { mode = "jewels" } } },
}

local KEYS = { "left", "right", "cw", "ccw", "soft", "hold", "hard", "hard", "hard" }
local AIMS = { "target_attackers", "target_nearly_out", "target_leaders", "target_next" }

--- After this long, players begin to give up.
local PATIENCE = 20 * 60 * core.FRAME

online.TOTALS = { "matches", "sides", "inputs", "attack", "stalls", "drops", "reloads", "late" }

local packs = {}

--- A source of inputs that presses and releases keys at random.
local function masher(match, random)
  local source, held = { due = -core.NEVER }, {}
  function source.play_until(_, time, inputs)
    source.due = math.max(source.due, match.session.time)
    while source.due < time do
      local key = KEYS[random:integer(1, #KEYS)]
      if random:integer(1, 20) == 1 then key = AIMS[random:integer(1, #AIMS)] end
      if source.due > PATIENCE and random:integer(1, 50) == 1 then key = "forfeit" end
      held[key] = not held[key]
      inputs:send(source.due, (match.seat > 1 and match.seat .. ":" or "") .. key, held[key])
      source.due = source.due + random:integer(0, 3) * random:integer(0, 3 * core.FRAME)
    end
  end
  return source
end

--- Has a peer play or watch whatever match comes.
local function drive(peer, random, has_bot)
  local advance
  function peer.on_frame(now)
    local match = peer.client.match
    if not match then return end
    if not advance and has_bot then
      advance = seat_bot(match, { id = "greedy", options = { speed = 8 } }, error)
    elseif not advance then
      local inputs = Inputs.new(match.session, { match, match.seat and masher(match, random) })
      function advance(at)
        match:advance(inputs, match:time_of(at))
      end
    end
    advance(now)
  end
end

--- Plays the match of a seed, and adds to the totals.
function online.play(seed, totals)
  local random = core.random(seed, "online")
  local function chance(one_in)
    return random:integer(1, one_in) == 1
  end
  local function count(name, amount)
    totals[name] = (totals[name] or 0) + (amount or 1)
  end
  local which, rounds = seed % #SETUPS + 1, chance(4) and 2 or 1
  local people = chance(100) and 16 or chance(4) and random:integer(3, 5) or 2
  if SETUPS[which].match == "royale" then people = math.max(people, 3) end
  local key = which * 10 + rounds
  packs[key] = packs[key] or rules.pack(copy(SETUPS[which], { rounds = rounds }))
  local net <close> = Network.new(seed, { allow_mods = true })

  local function join(options, line)
    local das = random:integer(1, 12)
    options.is_silent = chance(2)
    function options.handling()
      return { das = das, arr = das % 3, sdf = das % 2 == 0 and math.huge or 6 }
    end
    local delay = chance(8) and random:integer(200, 500) or random:integer(0, 120)
    local peer = net:join(options, line or Network.line(delay, random:integer(0, 40)))
    -- Machines draw at 60, 30, 15 or 7.5 frames a second, and the slower have fewer rollbacks.
    peer.period = chance(6) and 1 or 1 << random:integer(people > 5 and 3 or 1, 3)
    drive(peer, random, which == 1 and people == 2 and chance(2))
    return peer
  end

  local has_bot = people < 16 and SETUPS[which].mode == NARROW and chance(3)
  local owner = join({ rules = packs[key], seats = people + (has_bot and 1 or 0) })
  net:await(10, function()
    return owner.client.room and owner.client.room.rules
  end)
  if has_bot then owner.client:add_bot("greedy", 10) end
  if chance(4) then owner.client:set_handicap(owner.client.id, { attack = 150, rows = 2 }) end
  for _ = 2, people do
    join({})
  end
  net:wait(2.5)
  for _, peer in ipairs(net.peers) do
    assert(peer.client:set_ready(true))
  end
  net:await(10, function()
    return net.room:summary().is_playing
  end)

  for _ = 1, 10 * 60 * 60 do
    if net.results[1] or not net.room:summary().is_playing then break end
    net:step()
    local at = random:integer(1, #net.peers)
    local peer = net.peers[at]
    if chance(300) then
      peer.line.stalled_until = net.now + random:integer(100, 2500) * Network.MS
      count("stalls")
    elseif chance(600) and peer.client.state == "connected" then
      net:cut(peer.line, random:integer(0, 5000), chance(2))
      count("drops")
    elseif chance(1200) and peer.client.state == "connected" then
      net:cut(peer.line, 0, chance(2))
      table.remove(net.peers, at)
      if peer.client.match then peer.client.match.session:close() end
      join({ token = peer.client.token }, peer.line)
      count("reloads")
    elseif chance(1200) and #net.peers < people + 2 then
      join({ watches = true })
      count("late")
    end
  end

  local result = net.results[1] or error("no result: " .. tostring(net.logged[#net.logged].problem))
  net:wait(4)
  local first
  for _, peer in ipairs(net.peers) do
    local client = peer.client
    net:await(30, function()
      local is_too_late = client.room and not client.match and client:me().watches
      return client.problem or is_too_late or client.match and client.match.is_over
    end)
    assert(not client.problem, client.problem)
    local match = client.match
    if match then
      local session = match.session
      first = first or session
      assert(match.rebuilds == 0, "a side was out of step")
      assert(session:digest() == match.result.digest, "the digests differ")
      assert(session:state().hash == result.hash, "the hashes differ")
      for at = 1, math.max(#session.inputs, #first.inputs) do
        assert(session.inputs[at] == first.inputs[at], "the inputs differ")
      end
      count("sides")
    end
  end
  local replayed <close> = replays.verify(replays.of(first))
  assert(replayed:digest() == first:digest(), "the replay differs")
  count("matches")
  count("inputs", #first.inputs // 3)
  for _, player in ipairs(first:state().match.players) do
    count("attack", math.floor(player.sent))
  end
end

return online
