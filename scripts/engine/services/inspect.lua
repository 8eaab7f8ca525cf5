--- The entry point by which `host.game.inspector` looks inside a game.
local core = require("luamino.core")
local current = require("engine.entries.game").current

local entries = {}

--- Times are in frames, and a timer that is not running is nil.
---@class luamino.Inspection
---@field timers table<"wait"|"shift"|"fall"|"lock"|"after"|"finish", number?> until each is due
---@field gravity number
---@field piece { name: string, state: integer, x: integer, y: integer }?

---@param now integer
---@return luamino.Inspection
function entries.inspect(now)
  local game = current()
  local run, piece, timers = game.internal, game.piece, {}
  for name, due in pairs({
    wait = run.wait_due,
    shift = run.repeat_due,
    fall = run.fall_due,
    lock = run.lock_due,
    after = run.timer_due,
    finish = run.end_due,
  }) do
    timers[name] = due < core.NEVER - 1 and math.max(0, due - now) / core.FRAME or nil
  end
  return {
    timers = game.status == "playing" and timers or {},
    gravity = game.settings.gravity,
    piece = piece
      and { name = tostring(piece.name), state = piece.state, x = piece.x, y = piece.y },
  }
end

return entries
