--- Notices a change of level, and a goal that has been reached.
local emit = require("engine.game.events").emit
local field_checks = require("engine.game.field_checks")
local game_settings = require("engine.game.settings")

local goals = {}

---@param game luamino.Game
function goals.check(game)
  local run = game.internal
  local values = run.values
  if run.doubts then field_checks.verify(game) end
  while values.level ~= run.level do
    local every = run.settings.levels.announce or 1
    local announced = values.level // every ~= run.level // every
    run.level = values.level
    game_settings.retune(game)
    if announced then emit(game, "level", { level = math.tointeger(values.level) }) end
    if run.hooks.on_level then run.hooks.on_level(game, values.level) end
    if run.doubts then field_checks.verify(game) end
  end
  local goal = run.goal
  if
    goal.lines and values.lines >= goal.lines
    or goal.score and values.score >= goal.score
    or goal.level and values.level >= goal.level
    or goal.pieces and values.pieces >= goal.pieces and not run.resolving
  then
    if game.status == "playing" then game:finish("won", "goal") end
  end
end

---@param game luamino.Game
---@param status "won"|"lost"
---@param reason string?
function goals.finish(game, status, reason)
  if status ~= "won" and status ~= "lost" then error('a game finishes "won" or "lost"', 2) end
  if game.status ~= "playing" then return end
  game.status, game.reason, game.piece = status, reason and tostring(reason), nil
  game.internal.clearing = false
  emit(game, "finish", { status = status, reason = game.reason })
  if game.internal.hooks.on_finish then game.internal.hooks.on_finish(game, status) end
end

return goals
