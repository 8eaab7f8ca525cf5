--- The steps that move the active piece.
local events = require("engine.game.events")
local misuse = require("engine.game.misuse")
local motion = require("engine.pieces.motion")
local slide = require("luamino.core").slide
local room = require("engine.game.shared_well").room

local movement = {}

local emit, find_kick, IS_TURN = events.emit, motion.kick, motion.IS_TURN

---@param game luamino.Game
---@param columns number
---@return boolean
function movement.shift(game, columns)
  local run = game.internal
  if columns ~= 1 and columns ~= -1 and not tonumber(columns or false) then
    misuse.argument(game, "shift", "a number of columns, below 0 for left", columns)
  end
  local values = run.values
  local piece = values.piece
  if not piece then return false end
  local board = run.partners and room(game) or values.board
  local x, stride = piece.x, run.stride or piece.type.scale
  local moved, rests = slide(board, piece.shape, piece.state, x, piece.y, stride, columns)
  if moved == 0 then return false end
  if rests then run.floats = false end
  piece.x = x + moved
  piece.turned = false
  run.moves = run.moves + 1
  if run.events then emit(game, "shift", { columns = moved }) end
  if run.hooks.on_shift then run.hooks.on_shift(game, moved) end
  return true
end

---@param game luamino.Game
---@param turn luamino.Turn
---@return boolean
function movement.turn(game, turn)
  local run = game.internal
  if not IS_TURN[turn] then misuse.argument(game, "turn", '"cw", "ccw" or "flip"', turn) end
  local values = run.values
  local piece = values.piece
  if not piece then return false end
  local from, type = piece.state, piece.type
  local to = type.turns[from][turn]
  if not to then return false end
  local steered = type.steer_kicks and type.steer_kicks(game, type.offsets[from][to], to)
  local board = run.partners and room(game) or values.board
  local kick, dx, dy, rests = find_kick(board, piece, to, steered)
  if not kick then return false end
  if rests then run.floats = false end
  piece.state, piece.turned, piece.kick = to, turn, kick
  if dx ~= 0 or dy ~= 0 then
    piece.x, piece.y = piece.x + dx, piece.y + dy
  end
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
  local run = game.internal
  local values = run.values
  local piece = values.piece
  if not piece then return 0 end
  if rows ~= 1 and type(rows) ~= "number" then
    misuse.argument(game, "fall", "a number of rows", rows)
  end
  local shape, state, x, y = piece.shape, piece.state, piece.x, piece.y
  local fallen = (run.partners and room(game) or values.board):drop_distance(shape, state, x, y)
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
