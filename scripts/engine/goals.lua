--- Notices a change of level, and a goal that has been reached.
local emit = require("engine.events").emit
local tuning = require("engine.tuning")

local goals = {}

---@param game luamino.Game
function goals.check(game)
  local run = game.internal
  while game.level ~= run.level do
    local every = run.settings.levels.announce or 1
    local announced = game.level // every ~= run.level // every
    run.level = game.level
    tuning.retune(game)
    if announced then emit(game, "level", { level = math.tointeger(game.level) }) end
    if run.hooks.on_level then run.hooks.on_level(game, game.level) end
  end
  local goal = run.goal
  if
    goal.lines and game.lines >= goal.lines
    or goal.score and game.score >= goal.score
    or goal.level and game.level >= goal.level
    or goal.pieces and game.pieces >= goal.pieces and not run.resolving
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
