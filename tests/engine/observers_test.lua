-- Whether anyone listens, draws, traces or inspects never changes a game, whatever its mod does.
local Inspector = require("host.game.inspector")
local Observer = require("host.bots.observer")
local Session = require("host.game.session")
local Timeline = require("host.replay.timeline")
local core = require("luamino.core")
local random_modes = require("support.random_modes")
local replays = require("host.replay")
local t = require("support.test")

local FRAME, MODS, PRESSES = core.FRAME, 18, 40
local ACTIONS =
  { "left", "right", "cw", "ccw", "flip", "soft", "sonic", "hold", "hard", "hard", "hard" }

local function ignore() end

--- A bot that looks and never plays.
local IDLE = { start = ignore, learn = ignore, think = ignore }

local function random_inputs(random, players)
  local inputs, time = {}, 0
  for _ = 1, PRESSES do
    local action = ACTIONS[random:integer(1, #ACTIONS)]
    if random:integer(1, players) == 2 then action = "2:" .. action end
    for _, down in ipairs({ true, false }) do
      time = time + random:integer(1, 2 * FRAME)
      table.move({ time, action, down }, 1, 3, #inputs + 1, inputs)
    end
  end
  return inputs, time + 10 * FRAME
end

--- Plays as the window does, with every kind of onlooker.
local function play_watched(session, timeline, inputs, random)
  local observer, clears = Observer.new(session, 1, IDLE), 0
  for at = 1, #inputs, 3 do
    session:input(inputs[at], inputs[at + 1], inputs[at + 2])
    for _, event in ipairs(session:events()) do
      timeline:note(event)
      if event.type == "clear" then clears = clears + 1 end
    end
    timeline:update()
    local onlooker = random:integer(1, 6)
    if onlooker <= 2 then session:view() end
    if onlooker == 3 then session:state() end
    if onlooker == 4 then Inspector.inspect(session) end
    if onlooker == 5 and observer:turn() then observer:show(false) end
  end
  return clears
end

--- Returns how many clears there were.
local function check_mod(seed, match)
  local random = core.random(seed, "meddler")
  local setup =
    { mode = t.write(seed .. ".lua", random_modes.mode(random)), seed = seed, match = match }
  local inputs, last = random_inputs(random, match and 2 or 1)
  local headless <close> = Session.new(setup, { print = ignore })
  headless:feed(inputs)
  headless:advance(last)
  local want, what = headless:state(), ("mod %d, "):format(seed)

  local live <close> = Session.new(setup, { events = true })
  local timeline = Timeline.new(live)
  timeline.interval = 20 * FRAME
  local clears = play_watched(live, timeline, inputs, random)
  live:advance(last)
  timeline:update()
  t.equal(live:state(), want, what .. "live")

  local replayed <close> = replays.verify(replays.capture(live))
  t.equal(replayed:state(), want, what .. "replayed")

  timeline:seek(random:integer(0, timeline.time))
  live:view()
  timeline:seek(timeline.time)
  live:advance(last)
  t.equal(live:state(), want, what .. "rewound")
  return clears
end

for name, match in pairs({ game = false, match = "versus" }) do
  t.test(
    ("a meddling mod's %s is the same live, headless, replayed and rewound"):format(name),
    function()
      local clears = 0
      for seed = 1, match and MODS // 3 or MODS do
        clears = clears + check_mod(seed, match or nil)
      end
      assert(clears > 0, "no row was cleared, so that path was not tried")
    end
  )
end
