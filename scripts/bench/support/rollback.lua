--- What a client of an online match spends on going back 30 frames and playing them again.
local CLEARING = require("bench.support.clearing")
local Inputs = require("host.play.inputs")
local Match = require("host.online.rollback")
local core = require("luamino.core")
local engine = require("host.online.engine")
local fault = require("host.base.fault")
local input_queues = require("host.online.input_queues")
local rules = require("host.online.rules")
local system = require("luamino.system")

local FRAME = core.FRAME
local BEHIND, PIECES, FRAMES_A_PIECE = 30, 100, 20

--- The taps that clear rows at three pieces a second, by frame, and the pieces that they need.
---@return table<integer, string>
---@return string[]
local function clearing_taps()
  local taps, queue = {}, {}
  for i = 0, PIECES - 1 do
    local piece, frame = CLEARING[i % #CLEARING + 1], i * FRAMES_A_PIECE
    queue[i + 1] = piece[1]
    for action in piece[2]:gmatch("%S+") do
      taps[frame], frame = action, frame + 3
    end
  end
  return taps, queue
end

--- Every board plays, and in each frame the server confirms one more.
---@param boards integer
---@return number[] milliseconds of each frame, sorted
local function measure(boards)
  local taps, queue = clearing_taps()
  local setup = { mode = "zen", match = "versus", seed = 1, latency = 0.5, queue = queue }
  setup.players = {}
  for seat = 1, boards do
    setup.players[seat] = {}
  end
  local installed = engine.installed()
  local session <close> =
    rules.open(setup, rules.index({ setup = setup }, installed), installed, true)
  local match = Match.new(session, {
    start = { number = 1, seat = 1, origin = 0, begins = 0, backlog = 0 },
    read_clock = math.abs,
    send = function() end,
  })
  local inputs, times = Inputs.new(session, { match }), {}
  local queues = input_queues.new(session.info)
  for frame = 0, PIECES * FRAMES_A_PIECE - 1 do
    local news = {}
    for seat = 1, taps[frame] and boards or 0 do
      local action = (seat > 1 and seat .. ":" or "") .. taps[frame]
      news[#news + 1] = queues:encode(frame * FRAME, action, true)
      news[#news + 1] = queues:encode(frame * FRAME + FRAME // 2, action, false)
    end
    local began = system.cpu_time()
    match:take_inputs({ time = (frame + 1 - BEHIND) * FRAME, inputs = news })
    match:advance(inputs, (frame + 1) * FRAME)
    session:events()
    if frame >= BEHIND then times[#times + 1] = (system.cpu_time() - began) / 1e6 end
  end
  if session:state().pieces ~= PIECES then fault.script("the match did not play as it should") end
  table.sort(times)
  return times
end

---@param add luamino.AddFigure
return function(add)
  for _, boards in ipairs({ 2, 16 }) do
    local times, name = measure(boards), ("a rollback of 30 frames, %d boards, "):format(boards)
    add(name .. "median", times[#times // 2], "ms")
    add(name .. "99th percentile", times[#times * 99 // 100], "ms")
  end
end
