--- The entry points of the piece lab: a set as a rotation system turns it, and a turn kick by kick.
local motion = require("engine.pieces.motion")
local query_board = require("engine.services.query_board")
local styles = require("engine.styles")

local entries = {}

---@class luamino.LabPiece
---@field name string
---@field states luamino.ViewCell[][] from state 0, as offsets from the piece's position

--- One offset of a turn. Those after the one that holds are judged too.
---@class luamino.LabKick
---@field dx integer
---@field dy integer
---@field verdict "fits"|"blocked"|"refused" refused by the rotation system's `allow_kick`

---@class luamino.LabTurn
---@field to integer? nil if the piece has no such turn
---@field kicks luamino.LabKick[]
---@field chosen integer? the kick that a game would take

---@param request { pieces: string, rotation: string }
---@return luamino.LabPiece[]
---@return luamino.Style[]
function entries.pieces(request)
  local pieces = {}
  for number, type in ipairs(query_board.set(request).list) do
    local states = {}
    for state = 1, type.shape:states() do
      states[state] = type.shape:cells(state - 1)
      for i, cell in ipairs(states[state]) do
        cell[3] = styles.number(type.values[i])
      end
    end
    pieces[number] = { name = type.name, states = states }
  end
  return pieces, styles.all
end

---@param board luamino.Board
---@param piece luamino.Piece
---@param to integer
---@param offset luamino.Point
---@return luamino.LabKick
local function judge(board, piece, to, offset)
  local dx, dy, allow, verdict = offset[1], offset[2], piece.type.allow_kick, "fits"
  if not board:fits(piece.shape, to, piece.x + dx, piece.y + dy) then
    verdict = "blocked"
  elseif allow and not allow(board, piece, to, dx, dy) then
    verdict = "refused"
  end
  return { dx = dx, dy = dy, verdict = verdict }
end

--- The request has a query's `pieces`, `rotation`, `board` and `piece`, and `state`, `x`,
--- `y` and `turn`.
---@param request table
---@return luamino.LabTurn
function entries.kicks(request)
  local where = query_board.read(request)
  local board, piece = where.board, query_board.piece(where, request.piece)
  piece.state, piece.x, piece.y = request.state, request.x, request.y
  local to, kicks = piece.type.turns[piece.state][request.turn], {}
  if not to then return { kicks = kicks } end
  for i, offset in ipairs(piece.type.offsets[piece.state][to]) do
    kicks[i] = judge(board, piece, to, offset)
  end
  return { to = to, kicks = kicks, chosen = (motion.kick(board, piece, to)) }
end

return entries
