--- The steps that move the active piece.
local events = require("engine.game.events")
local motion = require("engine.pieces.motion")
local room = require("engine.game.shared_well").room

local movement = {}

local emit = events.emit

---@param game luamino.Game
---@param columns number
---@return boolean
function movement.shift(game, columns)
  local piece = game.piece
  if not piece then return false end
  local run = game.internal
  local board = run.partners and room(game) or game.board
  local stride, moved = run.settings.stride or piece.type.scale, 0
  if columns < 0 then
    stride, columns = -stride, -columns
  end
  while columns >= 1 and board:fits(piece.shape, piece.state, piece.x + moved + stride, piece.y) do
    moved, columns = moved + stride, columns - 1
  end
  if moved == 0 then return false end
  piece.x, piece.turned = piece.x + moved, false
  run.moves = run.moves + 1
  if run.events then emit(game, "shift", { columns = moved }) end
  if run.hooks.on_shift then run.hooks.on_shift(game, moved) end
  return true
end

local TURNS = { cw = true, ccw = true, flip = true }

---@param game luamino.Game
---@param turn luamino.Turn
---@return boolean
function movement.turn(game, turn)
  local piece = game.piece
  if not TURNS[turn] then error('a turn is "cw", "ccw" or "flip"', 2) end
  if not piece then return false end
  local from = piece.state
  local to = piece.type.turns[from][turn]
  if not to then return false end
  local steer = piece.type.steer_kicks
  local steered = steer and steer(game, piece.type.offsets[from][to], to)
  local run = game.internal
  local kick, dx, dy = motion.kick(run.partners and room(game) or game.board, piece, to, steered)
  if not kick then return false end
  piece.state, piece.x, piece.y, piece.turned, piece.kick =
    to, piece.x + dx, piece.y + dy, turn, kick
  run.moves = run.moves + 1
  if run.events then
    emit(game, "turn", { turn = turn, from = from, to = to, kick = kick, dx = dx, dy = dy })
  end
  if run.hooks.on_turn then
    run.hooks.on_turn(game, { turn = turn, from = from, to = to, kick = kick, dx = dx, dy = dy })
  end
  return true
end

---@param game luamino.Game
---@param rows number
---@param kind luamino.DropKind?
---@return integer
function movement.fall(game, rows, kind)
  local piece = game.piece
  if not piece then return 0 end
  local shape, state, x, y = piece.shape, piece.state, piece.x, piece.y
  local run = game.internal
  local fallen = (run.partners and room(game) or game.board):drop_distance(shape, state, x, y)
  if rows < fallen then fallen = rows > 0 and rows // 1 | 0 or 0 end
  if fallen > 0 then
    piece.y, piece.turned = y - fallen, false
  end
  if kind and (fallen > 0 or kind == "hard") then
    if run.events then
      local cells = shape:cells(state, x, y - fallen)
      emit(game, "drop", { kind = type(kind) == "string" and kind, rows = fallen, cells = cells })
    end
    if run.hooks.on_drop then run.hooks.on_drop(game, fallen, kind) end
  end
  return fallen
end

return movement
