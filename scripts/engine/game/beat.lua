--- The beat of a game that has a `tempo`. It is worked out from the game's time alone, and the
--- music follows it.
local core = require("luamino.core")

local beat = {}

--- The beat since the tempo last changed.
---@class luamino.Beat
---@field tempo number|false
---@field since integer the time of that change
---@field count number the beats that had passed by then
---@field per_tick number
---@field next integer the number of the beat that is due next

---@return luamino.Beat
function beat.new()
  return { tempo = false, since = 0, count = 0, per_tick = 0, next = 0 }
end

---@param state luamino.Beat
---@param time integer
---@return number
local function count_at(state, time)
  return state.count + (math.max(time, 0) - state.since) * state.per_tick
end

--- How many beats have passed. Its whole part is always the beat that `on_beat` was last given.
---@param run luamino.Run
---@return number? beats nil without a tempo
function beat.now(run)
  local state = run.beat
  if not state.tempo then return nil end
  return math.max(state.next - 1.0, 0.0, math.min(count_at(state, run.now), state.next - 1e-9))
end

---@param run luamino.Run
local function schedule(run)
  local state = run.beat
  run.beat_due = state.tempo
      and state.since + math.floor((state.next - state.count) / state.per_tick + 0.5)
    or core.NEVER
end

--- Takes up the setting `tempo`. The beat goes on from the phase that it has reached.
---@param run luamino.Run
function beat.retune(run)
  local state, tempo = run.beat, run.settings.tempo or false
  if tempo == state.tempo then return end
  state.count, state.since = count_at(state, run.now), math.max(run.now, 0)
  state.tempo, state.per_tick = tempo, (tempo or 0) / (60 * run.settings.timing.rate * core.FRAME)
  schedule(run)
end

--- Runs the beat that is due.
---@param game luamino.Game
function beat.strike(game)
  local run = game.internal
  local number = run.beat.next
  run.beat.next = number + 1
  schedule(run)
  if run.hooks.on_beat then run.hooks.on_beat(game, number) end
end

return beat
