--- The state that `sim` prints, and the hash by which two runs of a game are compared.
local board_text = require("engine.pieces.board_text")
local core = require("luamino.core")
local field_checks = require("engine.game.field_checks")
local view = require("engine.output.view")

local state = {}

--- Cells by x, then y.
---@param cells luamino.Point[]
---@return luamino.Point[]
function state.sorted(cells)
  table.sort(cells, function(a, b)
    return a[1] < b[1] or a[1] == b[1] and a[2] < b[2]
  end)
  return cells
end

---@param piece luamino.Piece?
---@return string
local function pack_piece(piece)
  if not piece then return "\0" end
  local format = "<Bs2B" .. ("I4"):rep(#piece.values)
  return format:pack(1, piece.name, piece.state, table.unpack(piece.values))
end

--- Of the bytes that docs/internals/architecture.md lists.
---@param game luamino.Game
---@param counters table
---@return string
local function hash(game, counters)
  local parts, piece = { core.board_bytes(game.board) }, game.piece
  parts[#parts + 1] = pack_piece(piece) .. (piece and ("<i4i4"):pack(piece.x, piece.y) or "")
  parts[#parts + 1] = pack_piece(game.held) .. ("<I4"):pack(#game.queue)
  for _, waiting in ipairs(game.queue) do
    parts[#parts + 1] = pack_piece(waiting)
  end
  parts[#parts + 1] = (
    "<s2"
    .. (math.type(counters.score) == "integer" and "i8" or "d")
    .. "i8i8i8i8BB"
  ):pack(
    counters.status,
    counters.score,
    counters.lines,
    counters.level,
    counters.pieces,
    counters.combo,
    game.back_to_back and 1 or 0,
    game.hold_used and 1 or 0
  )
  for name, stream in pairs(game.internal.streams) do
    parts[#parts + 1] = ("<s2i8"):pack(name, stream:state())
  end
  return ("%016x"):format(core.hash(table.concat(parts)))
end

--- How many frames have begun by a time, or by the game's end.
---@param game luamino.Game
---@param now integer
---@return integer
local function frames(game, now)
  if game.status ~= "playing" then now = game.internal.now + 1 end
  return (math.max(now, 0) + core.FRAME - 1) // core.FRAME
end

---@param game luamino.Game
---@param now integer
---@return luamino.State
function state.of(game, now)
  local counters, piece, names = view.counters(game), game.piece, {}
  local clearing = game.internal.clearing
  if piece then field_checks.verify_piece(piece, "game.piece") end
  if game.held then field_checks.verify_piece(game.held, "game.held") end
  for _, waiting in ipairs(game.queue) do
    field_checks.verify_piece(waiting, "piece")
  end
  for i = 1, math.min(game.internal.settings.previews, #game.queue) do
    names[i] = game.queue[i].name
  end
  return {
    mode = game.internal.mode.name,
    seed = game.seed,
    frames = frames(game, now),
    status = counters.status,
    reason = counters.reason,
    pieces = counters.pieces,
    lines = counters.lines,
    score = counters.score,
    level = counters.level,
    attack = counters.attack,
    stars = game.internal.mode.stage and (game.internal.stars or 0),
    board = board_text.read(game.board, clearing and clearing.rows or {}),
    piece = piece
        and { name = piece.name, state = piece.state, cells = state.sorted(game:cells()) }
      or nil,
    hold = game.held and game.held.name or nil,
    next = names,
    hash = hash(game, counters),
  }
end

return state
