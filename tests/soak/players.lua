--- Those who play. Each is a function that sends its inputs before a time, and advances to it.
local core = require("luamino.core")

local FRAME = core.FRAME

local players = {}

--- How often a key is pressed, where that is not 2.
local WEIGHTS = { left = 5, right = 5, cw = 3, hard = 1, hold = 1 }

--- The most frames between two inputs: from 30 inputs a second on average, down to 1.
local PAUSES = { 4, 10, 20, 40, 60, 90, 120 }

--- Presses and releases at random on every board, several keys at once and at any tick.
function players.masher(session, random)
  local keys, down = {}, {}
  for player = 1, session.info.match and session.info.match.players or 1 do
    for _, action in ipairs(session.info.actions) do
      for _ = 1, WEIGHTS[action.name] or 2 do
        table.insert(keys, (player > 1 and player .. ":" or "") .. action.name)
      end
    end
  end
  local longest = PAUSES[random:integer(1, #PAUSES)] * FRAME
  -- Some press only at the starts of frames, and some give their inputs as a list.
  local grain, feeds = random:integer(1, 4) == 1 and FRAME or 1, random:integer(1, 2) == 1
  local time, last = math.max(session.time, -20 * FRAME), nil
  return function(limit)
    local list = {}
    while time < limit and session.status == "playing" do
      local chance = random:integer(0, 4 * #keys - 1)
      -- Most presses are taps.
      local key = down[last] and chance & 3 > 0 and last or keys[(chance >> 2) + 1]
      down[key], last = not down[key], key
      if feeds then
        list[#list + 1], list[#list + 2], list[#list + 3] = time, key, down[key]
      else
        session:input(time, key, down[key])
      end
      time = time + random:integer(0, longest // grain) * grain
    end
    session:feed(list)
    session:advance(limit)
  end
end

function players.bots(session, bots)
  bots:join(session)
  return function(limit)
    bots:advance(limit)
  end
end

return players
