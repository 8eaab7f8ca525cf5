--- Sets up a board and a piece from a query, outside any game.
local Loader = require("engine.load.loader")
local Location = require("engine.util.location")
local board_text = require("engine.pieces.board_text")
local core = require("luamino.core")
local defaults = require("engine.load.defaults")
local motion = require("engine.pieces.motion")
local piece_set = require("engine.pieces.piece_set")
local queue = require("engine.pieces.queue")
local schema = require("engine.util.schema")
local state = require("engine.output.state")

local query_board = {}

local USUAL = defaults.settings
local HIDDEN, MAX_ROWS = 20, motion.MAX_ROWS

---@class luamino.QueryPosition
---@field set luamino.PieceSet
---@field board luamino.Board
---@field height integer the visible rows

--- The checked field of a request.
---@param request table
---@param name string
---@param check luamino.Check
---@param otherwise? any if it is left out
---@return any
function query_board.field(request, name, check, otherwise)
  if request[name] == nil and otherwise ~= nil then return otherwise end
  local place = Location.root():at(name)
  local value = check(request[name], place)
  place:raise()
  return value
end

local loader, sets = Loader.new(), {}

--- The set of a request's `pieces` and `rotation`. Each is loaded once.
---@param request table
---@return luamino.PieceSet
function query_board.set(request)
  local pieces = query_board.field(request, "pieces", schema.text, USUAL.pieces.target)
  local rotation = query_board.field(request, "rotation", schema.text, USUAL.rotation.target)
  local key = pieces .. "\0" .. rotation
  sets[key] = sets[key]
    or piece_set.new(loader:get("pieces", pieces), loader:get("rotation", rotation), 1)
  return sets[key]
end

--- Reads `pieces`, `rotation`, `board`, and for an empty board `width`.
---@param request table
---@return luamino.QueryPosition
function query_board.read(request)
  local set = query_board.set(request)
  local rows = query_board.field(request, "board", schema.list(schema.text, 0, MAX_ROWS), {})
  local usual = rows[1] and utf8.len(rows[1]) or USUAL.board.width
  local width =
    query_board.field({ width = request.width or usual }, "width", schema.integer(4, 64))
  local board = core.board(width, math.max(USUAL.board.height + HIDDEN, #rows))
  local ok, problem = pcall(board_text.write, board, rows, set)
  if not ok then Location.root():fail("%s", problem) end
  return { set = set, board = board, height = USUAL.board.height }
end

--- A piece of the set where it enters.
---@param where luamino.QueryPosition
---@param name any
---@return luamino.Piece
function query_board.piece(where, name)
  local named = where.set.named
  local type = named[name] or named[tostring(name):upper()]
  if not type then Location.root():fail("the set has no piece named %s", Location.show(name)) end
  local piece = queue.instance(type)
  piece.x, piece.y = motion.entry(type, 0, where.board, where.height, USUAL.spawn)
  return piece
end

--- Puts a piece on the given cells, which must be those of its state.
---@param piece luamino.Piece
---@param cells luamino.Point[]
---@return boolean
function query_board.put(piece, cells)
  local own = state.sorted(piece.shape:cells(piece.state))
  if #own ~= #cells then return false end
  state.sorted(cells)
  piece.x, piece.y = cells[1][1] - own[1][1], cells[1][2] - own[1][2]
  for i, cell in ipairs(own) do
    if cell[1] + piece.x ~= cells[i][1] or cell[2] + piece.y ~= cells[i][2] then return false end
  end
  return true
end

return query_board
