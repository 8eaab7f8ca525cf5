--- The entry points of the queries `turn` and `deal`.
local Loader = require("engine.load.loader")
local Location = require("engine.util.location")
local defaults = require("engine.load.defaults")
local games = require("engine.game")
local motion = require("engine.pieces.motion")
local query_board = require("engine.services.query_board")
local schema = require("engine.util.schema")
local state = require("engine.output.state")

local entries = {}

local field = query_board.field
local cells_check = schema.list(schema.list(schema.integer(-1000, 1000), 2, 2), 1, 256)

---@param request table
---@return table
function entries.turn(request)
  local where = query_board.read(request)
  local board, piece = where.board, query_board.piece(where, request.piece)
  piece.state = field(request, "state", schema.integer(0, piece.shape:states() - 1))
  local turn = field(request, "turn", schema.one_of("cw", "ccw", "flip"))
  if not query_board.put(piece, field(request, "cells", cells_check)) then
    Location.root():fail("`cells` are not those of %s in state %d", piece.name, piece.state)
  end
  if not board:fits(piece.shape, piece.state, piece.x, piece.y) then
    Location.root():fail("`cells` overlap the stack or leave the board")
  end
  local to = piece.type.turns[piece.state][turn]
  if not to then return {} end
  local kick, dx, dy = motion.kick(board, piece, to)
  if not kick then return {} end
  piece.state, piece.x, piece.y, piece.turned, piece.kick =
    to, piece.x + dx, piece.y + dy, turn, kick
  local spin = motion.spin(board, piece, defaults.settings.spins)
  board:place(piece.shape, to, piece.x, piece.y, piece.values)
  local cells = state.sorted(piece.shape:cells(to, piece.x, piece.y))
  return {
    result = { state = to, cells = cells },
    spin = spin,
    lines = #board:full_rows(),
    kick = kick,
  }
end

---@type luamino.Game
local dealing

--- Loads a game with a request's `pieces` and `randomizer`, to deal from.
---@param request table
function entries.load_dealer(request)
  local loader = Loader.new()
  local mode = loader:define({ board = { width = 16 } }, "mode", Location.root())
  local setup = { mode = "", seed = 0, pieces = request.pieces, randomizer = request.randomizer }
  dealing = games.new(loader, setup, mode)
end

--- Starts that game with a request's `seed`.
---@param request table
---@return integer count of the pieces that it asks for
function entries.start_dealer(request)
  local seed = field(request, "seed", schema.integer(math.mininteger, math.maxinteger), 1)
  games.start(dealing, { mode = "", seed = seed })
  return field(request, "count", schema.integer(0, 1000000))
end

--- The game's next pieces, as they come if no time passes.
---@param count integer
---@return string[]
function entries.deal(count)
  local names = {}
  for i = 1, count do
    names[i] = dealing.queue[1] and table.remove(dealing.queue, 1).name or dealing:deal()
  end
  return names
end

return entries
