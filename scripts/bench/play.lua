--- Headless play in `sprint`. The inputs are recorded, and the game restarts whenever it ends.
local CLEARING = require("bench.support.clearing")
local Scratch = require("bench.support.scratch")
local Session = require("host.game.session")
local core = require("luamino.core")
local files = require("luamino.files")
local sim = require("bench.support.sim")
local system = require("luamino.system")

local FRAME = core.FRAME
local MOVES = { "left", "right", "cw", "ccw" }
local FRAMES, ROUNDS, GAMES = 1000000, 3, 10000

--- Turns presses into inputs: each is released a frame later.
---@param presses (string|false)[] for each frame
---@return (integer|string|boolean)[]
local function inputs_of(presses)
  local inputs = {}
  for frame, action in ipairs(presses) do
    if action then
      local time = (frame - 1) * FRAME
      table.move({ time, action, true, time + FRAME, action, false }, 1, 6, #inputs + 1, inputs)
    end
  end
  return inputs
end

--- A shift or a turn on one frame in four, at random, and a hard drop on every 20th. Each list is
--- far longer than a game lasts.
---@return (integer|string|boolean)[][]
local function random_inputs()
  local random, input_lists = core.random(1, "bench"), {}
  for i = 1, 100 do
    local presses = {}
    for frame = 1, 2000 do
      local move = random:integer(1, 4) == 1 and MOVES[random:integer(1, 4)]
      presses[frame] = frame % 20 == 0 and "hard" or move
    end
    input_lists[i] = inputs_of(presses)
  end
  return input_lists
end

--- A whole sprint with a press on every other frame, as a bot would play it.
---@return (integer|string|boolean)[][]
---@return string[] queue
local function clearing_inputs()
  local presses, queue = {}, {}
  for i = 0, 99 do
    local piece = CLEARING[i % #CLEARING + 1]
    queue[#queue + 1] = piece[1]
    for action in piece[2]:gmatch("%S+") do
      table.move({ false, action }, 1, 2, #presses + 1, presses)
    end
  end
  return { inputs_of(presses) }, queue
end

--- Plays as the window does: a call for each input, and one for each frame.
---@param session luamino.Session
---@param inputs any[]
local function step_frames(session, inputs)
  local at, time = 1, 0
  while session.status == "playing" do
    while inputs[at] == time do
      session:input(time, inputs[at + 1], inputs[at + 2])
      at = at + 3
    end
    time = time + FRAME
    session:advance(time)
  end
end

--- The best of a few rounds, in millions of frames for a second of CPU time.
---@param play fun(session: luamino.Session, inputs: any[])
---@param ending string the status that every game must end with
---@param input_lists any[][]
---@param queue string[]?
---@return number
local function measure(play, ending, input_lists, queue)
  local session <close> = Session.new({ mode = "sprint", seed = 0, queue = queue })
  local best, seed = 0, 0
  for _ = 1, ROUNDS do
    local began, frames = system.cpu_time(), 0
    while frames < FRAMES do
      seed = seed + 1
      session:restart(seed)
      play(session, input_lists[seed % #input_lists + 1])
      assert(session.status == ending, "a game did not end as it should")
      frames = frames + session.time // FRAME
    end
    best = math.max(best, frames / (system.cpu_time() - began) * 1000)
  end
  return best
end

--- What a user gets from `sim` with a file of the inputs, from its start to its last line.
---@param inputs any[]
---@return number millions of frames for a second on the clock
local function measure_command(inputs)
  local scratch <close>, lines = Scratch.new(), {}
  for at = 1, #inputs, 3 do
    local sign = inputs[at + 2] and "+" or "-"
    lines[#lines + 1] = ("%d %s%s\n"):format(inputs[at] // FRAME, sign, inputs[at + 1])
  end
  local tape = scratch.path .. "/tape.txt"
  assert(files.replace(tape, table.concat(lines)))
  local seconds, frames = sim(GAMES, "--inputs", tape)
  return frames / seconds / 1e6
end

---@type luamino.Benchmark
return {
  summary = "headless sprint on one core, with inputs recorded and a restart at each end",
  run = function(add)
    local random, unit = random_inputs(), "million frames/s"
    add("sim, from start to finish", measure_command(random[1]), unit)
    add("random presses", measure(Session.feed, "lost", random), unit)
    add("the same, a call for each frame", measure(step_frames, "lost", random), unit)
    add("bot-like inputs that clear lines", measure(Session.feed, "won", clearing_inputs()), unit)
    add("no presses, a call for each frame", measure(step_frames, "lost", { {} }), unit)
  end,
}
