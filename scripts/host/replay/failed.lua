--- The replay of a game that a script's error has stopped. It ends just before the error, so it can
--- be watched, verified and taken over like any other.
local background = require("host.base.background")
local core = require("luamino.core")
local fault = require("host.base.fault")
local input_log = require("host.game.input_log")
local replays = require("host.replay")

local failed = {}

local STEP = 60 * core.FRAME

--- Takes what is needed from the session, which may then be closed. `finish` does the rest.
---@param replay luamino.Replay of the session
---@param session luamino.Session
---@param message string
---@return luamino.Replay
function failed.cut(replay, session, message)
  local kept = replays.copy(replay)
  input_log.cut(kept.inputs, input_log.count_before(kept.inputs, session.time))
  -- A replay says nothing of the player's folders.
  for _, script in ipairs(session.sources:scripts()) do
    local shown = session.sources:show(script):gsub("%p", "%%%0")
    message = message:gsub(shown .. ":", (script:gsub("%%", "%%%%")) .. ":")
  end
  kept.time, kept.checks, kept.result, kept.error = math.max(session.time, -1), {}, nil, message
  table.insert(kept.marks, "failed")
  return kept
end

--- The stopped session has no state to give, so the game is played again for its checks and its
--- result. If it fails sooner this time, it ends there. Raises the fault if it fails at its start.
---@param replay luamino.Replay from `cut`
function failed.finish(replay)
  if replay.result then return end
  local session <close> = replays.start(replay)
  local time, count, state
  local ok, problem = fault.catch(function()
    local next_time = -1
    while time ~= replay.time do
      replays.play_to(session, replay, next_time)
      state, time, count = session:state(), next_time, #session.inputs // 3
      if time < replay.time then replays.add_check(replay.checks, session) end
      local step = replay.time - time > 2 * STEP and STEP or core.FRAME
      next_time = math.min(time + step, replay.time)
      background.pause()
    end
  end)
  if not (ok or state) then error(problem) end
  replay.time = time
  input_log.cut(replay.inputs, count)
  table.move({ time, count, input_log.hash_of(state) }, 1, 3, #replay.checks + 1, replay.checks)
  replay.result = replays.result(state, state.frames / replay.about.rate)
end

--- Gives a result to a replay that cannot be played to its end. If it cannot even be started, all
--- of its inputs are kept, with counters of zero.
---@param replay luamino.Replay
---@param message string
function failed.salvage(replay, message)
  replay.ledger, replay.error = nil, message
  table.insert(replay.marks, "failed")
  if replay.result then return end
  replay.checks = {}
  if fault.catch(failed.finish, replay) then return end
  local seconds = math.max(replay.time, 0) / core.FRAME / replay.about.rate
  replay.result =
    { status = "quit", seconds = seconds, score = 0, lines = 0, level = 0, pieces = 0 }
end

return failed
