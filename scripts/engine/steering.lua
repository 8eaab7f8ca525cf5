--- Lends the active piece to the core while the host feeds a list of inputs, so that those which
--- only move it need no call of Lua. The game is the same either way, and a
--- property test holds it to that.
local core = require("luamino.core")

local steering = {}

--- In the order of the core's keys.
local ACTIONS = { "left", "right", "cw", "ccw", "flip", "hard" }
local TURNS = { [3] = "cw", [4] = "ccw", [5] = "flip" }

--- Whether the actions do only what the core would, with no script to see them.
---@param game luamino.Game
---@return boolean
local function is_plain(game)
  local run = game.internal
  local on = run.hooks
  for _, action in ipairs(ACTIONS) do
    if game.down[action] == nil then return false end
  end
  return not (next(run.merged.steps) or on.on_frame or on.on_press or on.on_release)
    and not (on.on_shift or on.on_turn or run.rotation.settings.allow_kick)
end

--- Makes ready for each type of piece, if the rules allow it at all.
---@param game luamino.Game
function steering.fit(game)
  local run = game.internal
  run.steerings, run.steered_board = {}, game.board
  for _, type in ipairs(is_plain(game) and game.types or {}) do
    local stride = run.settings.stride or type.scale
    run.steerings[type.shape] = core.steering(
      game.board,
      run.auto_repeat,
      type.shape,
      type.turns,
      type.kicks,
      stride,
      ACTIONS
    )
  end
end

--- Lends the piece, with its lock timer if it has rested. Nothing may then touch the game until
--- `disengage`.
---@param game luamino.Game
---@return luamino.Steering?
function steering.engage(game)
  local run, piece = game.internal, game.piece
  if not piece or run.events or run.arr == 0 or run.dcd > 0 then return nil end
  local lock = run.has_rested and run.lock_timer or nil
  if not (lock or run.falling_at) then return nil end
  local engaged = run.steerings[piece.shape]
  if not engaged or game.board ~= run.steered_board then return nil end
  local due, keep = run.fall_due, run.settings.handling.keep_charge
  if run.other_due < due then due = run.other_due end
  -- stylua: ignore
  engaged:engage(
    game.down, piece.state, piece.x, piece.y, due, run.das, keep, lock, run.lock_delay, run.lock_due
  )
  return engaged
end

--- Takes the piece back.
---@param game luamino.Game
---@param engaged luamino.Steering
function steering.disengage(game, engaged)
  local run, piece = game.internal, game.piece --[[@as luamino.Piece]]
  local presses, key, kick, lock_due
  piece.state, piece.x, piece.y, run.direction, run.repeat_due, presses, key, kick, lock_due =
    engaged:disengage(game.down)
  game.presses = game.presses + presses
  run.lock_due = lock_due > run.lock_after and lock_due or run.lock_after
  if key > 0 then piece.turned = TURNS[key] or false end
  if kick > 0 then piece.kick = kick end
end

return steering
