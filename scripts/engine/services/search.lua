--- The entry points of searches outside a game: the queries `placements` and `perft`, and `solve`.
local core = require("luamino.core")
local defaults = require("engine.load.defaults")
local export = require("engine.search.export")
local from_rows = require("engine.search.from_rows")
local movers = require("engine.search.movers")
local query_board = require("engine.services.query_board")
local schema = require("engine.util.schema")

local entries = {}

local USUAL = defaults.settings

---@param request table
---@return luamino.QueryPosition
---@return luamino.SearchStage
local function read(request)
  local where = query_board.read(request)
  local actions = { left = true, right = true, soft = true, sonic = true, cw = true, ccw = true }
  actions.flip = query_board.field(request, "flip", schema.boolean, false) or nil
  return where,
    {
      board = where.board,
      height = where.height,
      spawn = USUAL.spawn,
      spins = USUAL.spins,
      actions = actions,
    }
end

--- Inputs count from where a player first has the piece: after its drop, unless that is too late.
---@param request table
---@return table[]
function entries.placements(request)
  local where, stage = read(request)
  local board, piece = where.board, query_board.piece(where, request.piece)
  local mover, bitboard, found = movers.new(piece.type, stage), core.bitboard(board), {}
  local room = board:drop_distance(piece.shape, 0, piece.x, piece.y)
  piece.y = piece.y - math.min(USUAL.spawn.drop, room)
  for i, placement in ipairs(mover:placements(bitboard)) do
    local inputs, arrival = mover:inputs(bitboard, placement, { start = piece })
    if not inputs then
      inputs, arrival = mover:inputs(bitboard, placement)
    end
    table.insert(inputs --[[@as string[] ]], "hard")
    local state, _, _, spin = mover:unpack(arrival)
    found[i] = { state = state, cells = mover:cells(placement), spin = spin, inputs = inputs }
  end
  return found
end

---@type table<string, luamino.Mover>
local described = {}

--- Describes a request's board and pieces, which `reachable` is then about.
---@param request table
---@return luamino.SearchRules
function entries.describe(request)
  local where, stage = read(request)
  described = setmetatable({}, {
    __index = function(known, name)
      known[name] = movers.new(where.set.named[name], stage)
      return known[name]
    end,
  })
  return export.rules(where.set.list, stage)
end

---@param name string
---@param rows integer[]
---@param width integer
---@param height integer
---@return luamino.Placement[]
function entries.reachable(name, rows, width, height)
  return described[name]:placements(from_rows(rows, width, height))
end

return entries
