--- The errors for a script that gives a method the wrong argument, or returns the wrong thing from
--- a step. They name the script's line, and say nothing of the engine's insides.
local Location = require("engine.util.location")
local hooks = require("engine.load.hooks")
local host = require("luamino.host")

local misuse = {}

--- Where a step was last replaced, if it has been.
---@param game luamino.Game
---@param step string
---@return luamino.Location?
function misuse.replaced_at(game, step)
  local replacements = game.internal.merged.steps[step] or {}
  return replacements[1] and hooks.step_places[step][replacements[#replacements]]
end

---@param game luamino.Game
---@param method string
---@param expected string
---@param value any
function misuse.argument(game, method, expected, value)
  local cause = ("game:%s takes %s, not %s"):format(method, expected, Location.show(value))
  -- `return inherited(game)` leaves no trace of the script that made the call.
  local place = not host.caller() and misuse.replaced_at(game, method)
  if place then place:fail("%s", cause) end
  error(cause, 0)
end

---@param game luamino.Game
---@param step string
---@param expected string
---@param value any
function misuse.result(game, step, expected, value)
  local place = misuse.replaced_at(game, step) or game.internal.mode.place:at("steps"):at(step)
  place:fail("it must return %s, not %s", expected, Location.show(value))
end

return misuse
