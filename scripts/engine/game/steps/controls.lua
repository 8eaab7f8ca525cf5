--- What the standard actions do as they arrive. A mode that samples its inputs has `update`
--- instead.
local misuse = require("engine.game.misuse")
local motion = require("engine.pieces.motion")

local controls = {}

local IS_TURN, SIDES = motion.IS_TURN, motion.SIDES

---@type table<string, fun(game: luamino.Game, run: luamino.Run)?>
local PRESS = {}

--- The first row comes at once, so that the shortest tap counts.
function PRESS.soft(game, run)
  local fallen = game:fall(1, "soft")
  if type(fallen) ~= "number" then misuse.result(game, "fall", "the rows fallen", fallen) end
  if fallen > 0 then run.falling_at = false end
end

function PRESS.sonic(game)
  game:fall(math.huge, "sonic")
end

--- A press that comes just after a piece has locked by itself was meant for that piece.
function PRESS.hard(game, run)
  local piece = game.piece
  if not piece or run.now < run.guard_until then return end
  game:fall(math.huge, "hard")
  if game.piece == piece then game:lock() end
end

function PRESS.hold(game)
  game:hold()
end

---@param game luamino.Game
---@param action string
function controls.press(game, action)
  local run = game.internal
  if run.sampled then return end
  if run.early and run.now >= 0 then run.early[action] = true end
  local side = SIDES[action]
  if side then
    run.repeat_due = run.auto_repeat:press(side, run.now, run.das)
    run.direction = side
    game:shift(side)
  elseif IS_TURN[action] then
    if game:turn(action) and run.dcd > 0 then
      run.repeat_due = run.auto_repeat:cut(run.now, run.dcd)
    end
  elseif PRESS[action] then
    PRESS[action](game, run)
  end
end

---@param game luamino.Game
---@param action string
function controls.release(game, action)
  local side = SIDES[action]
  if not side then return end
  local run = game.internal
  if run.sampled then return end
  run.repeat_due, run.direction = run.auto_repeat:release(side, run.now, run.das, run.keeps_charge)
end

function controls.update() end

return controls
