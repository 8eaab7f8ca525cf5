--- Tells the host what happened. `game.internal.events` is false while nobody listens, and callers
--- on the hot path test that before they build an event.
local events = {}

---@param game luamino.Game
---@param type string
---@param event table its fields; kept
function events.emit(game, type, event)
  local run = game.internal
  if not run.events then return end
  event.type, event.time = type, run.now
  run.events[#run.events + 1] = event
end

return events
