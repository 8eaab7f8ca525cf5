--- The steps that bring pieces into play: dealing, entering and holding.
local core = require("luamino.core")
local emit = require("engine.game.events").emit
local field_checks = require("engine.game.field_checks")
local game_settings = require("engine.game.settings")
local goals = require("engine.game.goals")
local locking = require("engine.game.steps.locking")
local motion = require("engine.pieces.motion")
local queue = require("engine.pieces.queue")
local shared_well = require("engine.game.shared_well")

local supply = {}

local FRAME, NEVER = core.FRAME, core.NEVER

---@param game luamino.Game
---@return string
function supply.deal(game)
  local run = game.internal
  if not run.dealer then
    local bag = run.set.bag
    run.dealer =
      run.randomizer.settings.new(table.move(bag, 1, #bag, 1, {}), game:random("pieces"), game)
    if type(run.dealer) ~= "function" then
      run.randomizer.place:at("new"):fail("it must return a function that deals a name")
    end
  end
  local name = run.dealer()
  if not run.set.named[name] then
    run.randomizer.place:at("new"):fail("it dealt %s, which is not a piece of the set", name)
  end
  return name
end

---@param game luamino.Game
---@param piece luamino.Piece
---@return boolean
local function fits(game, piece)
  return game.board:fits(piece.shape, piece.state, piece.x, piece.y)
end

--- A key that is still down from the last piece counts only if there was a wait, in which to let
--- go of it, or if the piece would not fit otherwise.
---@param game luamino.Game
function supply.prepare(game)
  local run = game.internal
  local down, early = run.values.down, run.early
  if not (early or down.hold or down.cw or down.ccw or down.flip) then return end
  local handling, piece = run.settings.handling, game.piece
  if not piece or run.sampled then return end
  local counts = early or not fits(game, piece)
  if handling.initial_hold and counts and (down.hold or early and early.hold) and game:hold() then
    return
  end
  for _, turn in ipairs(motion.TURNS) do
    if handling.initial_turn and counts and (down[turn] or early and early[turn]) then
      if game:turn(turn) then return end
    end
  end
end

---@param game luamino.Game
---@param piece luamino.Piece
local function put_at_entry(game, piece)
  local usual, columns, rows = game.internal.entry_places[piece.type], game.board:size()
  if usual and piece.state == 0 and usual[3] == columns and usual[4] == rows then
    piece.x, piece.y = usual[1], usual[2]
  else
    local settings = game.internal.settings
    piece.x, piece.y =
      motion.entry(piece.type, piece.state, game.board, settings.board.height, settings.spawn)
  end
end

---@param game luamino.Game
---@param piece luamino.Piece?
function supply.spawn(game, piece)
  local run = game.internal
  local settings, values = run.settings, run.values
  if values.status ~= "playing" then return end
  if run.scattered and not (piece or game.piece) then return locking.drop_scattered(game) end
  local name = piece and "piece" or "game.queue[1]"
  piece = piece or queue.take(game)
  if not piece then return game:finish("lost", "no_pieces") end
  field_checks.verify_piece(piece, name)
  if run.tunables[1] then game_settings.retune(game) end
  put_at_entry(game, piece)
  if run.partners then shared_well.enter(game, piece) end
  values.piece = piece
  piece.entered = run.now > 0 and run.now // FRAME or 0
  run.wait_due, run.clearing, run.falling_at, run.has_rested = NEVER, false, false, false
  run.lifted, run.flashing = 0, run.flowing and run.flashing
  game:prepare()
  if values.piece ~= piece then return end
  run.early, run.moves, piece.turned = false, 0, false
  if settings.block_out and not fits(game, piece) then return game:finish("lost", "block_out") end
  if run.dcd > 0 then run.repeat_due = run.auto_repeat:cut(run.now, run.dcd) end
  if settings.spawn.drop > 0 then game:fall(settings.spawn.drop) end
  if run.events then emit(game, "spawn", {}) end
  if run.hooks.on_spawn then
    run.hooks.on_spawn(game, piece)
    goals.check(game)
  end
end

---@param game luamino.Game
---@return boolean
function supply.hold(game)
  local piece, run = game.piece, game.internal
  if not piece or game.hold_used or not run.settings.hold then return false end
  if not game.held and not game.queue[1] then return false end
  local incoming = game.held or queue.take(game)
  piece.state = 0
  game.piece, game.held, game.hold_used = nil, piece, true
  emit(game, "hold", {})
  if run.hooks.on_hold then run.hooks.on_hold(game, piece) end
  game:spawn(incoming)
  return true
end

return supply
