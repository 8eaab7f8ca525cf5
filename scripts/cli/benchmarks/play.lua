--- Headless play in `sprint`, through the calls that the window makes: one `advance` a frame.
local Session = require("host.session")
local core = require("luamino.core")
local system = require("luamino.system")

local FRAME = core.FRAME
local MOVES = { "left", "right", "cw", "ccw" }
local FRAMES, ROUNDS = 1000000, 3

--- For each frame, the action that is pressed in it and released in the next, or false.
---@alias luamino.Presses (string|false)[]

--- A shift or a turn on one frame in four, at random, and a hard drop on every 20th.
---@return luamino.Presses
local function random_presses()
  local random, presses = core.random(1, "bench"), {}
  for frame = 1, 20000 do
    presses[frame] = frame % 20 == 0 and "hard"
      or random:integer(1, 4) == 1 and MOVES[random:integer(1, 4)]
  end
  return presses
end

--- Ten pieces that clear four rows, so that a sprint is won in 100: eight O and two upright I.
local CLEARING = {
  { "O", "left left left left" },
  { "O", "left left" },
  { "I", "cw right right right" },
  { "O", "" },
  { "O", "right right" },
  { "O", "left left left left" },
  { "O", "left left" },
  { "O", "" },
  { "O", "right right" },
  { "I", "cw right right right right" },
}

--- A press on every other frame, as a bot would make them.
---@return luamino.Presses
---@return string[] queue
local function clearing_presses()
  local presses, queue = {}, {}
  for i = 0, 99 do
    local piece = CLEARING[i % #CLEARING + 1]
    queue[#queue + 1] = piece[1]
    for action in (piece[2] .. " hard"):gmatch("%S+") do
      table.move({ false, action }, 1, 2, #presses + 1, presses)
    end
  end
  return presses, queue
end

--- The best of a few rounds, restarting whenever the game ends.
---@param presses luamino.Presses
---@param queue string[]?
---@return number millions of frames for a second of CPU time
---@return integer wins
local function measure(presses, queue)
  local session <close> = Session.new({ mode = "sprint", seed = 1, queue = queue })
  local least, wins, time, at, held = math.huge, 0, 0, 0, nil
  for _ = 1, ROUNDS do
    local began = system.cpu_time()
    for _ = 1, FRAMES do
      at = at % #presses + 1
      if held then session:input(time, held, false) end
      held = presses[at]
      if held then session:input(time, held, true) end
      time = time + FRAME
      session:advance(time)
      if session.status ~= "playing" then
        wins = wins + (session.status == "won" and 1 or 0)
        session:restart(session.setup.seed + 1)
        time, held = 0, nil
      end
    end
    least = math.min(least, system.cpu_time() - began)
  end
  return FRAMES / least * 1000, wins
end

---@type luamino.Benchmark
return {
  summary = "headless sprint on one core, with inputs recorded and a restart at each end",
  run = function()
    local clearing, wins = measure(clearing_presses())
    assert(wins > 0, "the clearing tape no longer wins")
    return {
      { name = "random presses", value = (measure(random_presses())), unit = "million frames/s" },
      { name = "a tape that clears lines", value = clearing, unit = "million frames/s" },
      { name = "no presses", value = (measure({ false })), unit = "million frames/s" },
    }
  end,
}
