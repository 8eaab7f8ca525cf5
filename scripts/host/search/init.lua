--- The host's copy of a piece set, for searches that are too long for a rules state.
local core = require("luamino.core")
local fault = require("host.base.fault")
local from_rows = require("engine.search.from_rows")
local kick_file = require("host.search.kick_file")
local resolve = require("host.mods.resolve")
local sandboxes = require("host.sandbox")
local solver = require("luamino.solver")

--- Asks the rules state for a piece's placements, with the stack as rows of bits.
---@alias luamino.Reachable fun(name: string, rows: integer[], width: integer, height: integer): any

---@class luamino.Search
---@field bitboard luamino.Bitboard the board that came with the rules
---@field names string[] of the pieces
---@field kinds table<string, integer> by name, its place in `names`, from 0
---@field movers table<string, luamino.Mover> by name; they know kick tables, but no scripts
---@field sizes table<string, integer> by name, the number of cells
---@field letters table<string, string?> by name, which of I, J, L, O, S, T and Z a piece is
---@field scripted boolean whether only the rules state knows how the pieces move
---@field package reachable luamino.Reachable
local Search = {}
Search.__index = Search

---@param rules luamino.SearchRules
---@param reachable luamino.Reachable
---@return luamino.Search
function Search.new(rules, reachable)
  local self =
    setmetatable({ names = {}, kinds = {}, movers = {}, sizes = {}, letters = {} }, Search)
  self.bitboard = from_rows(rules.rows, rules.width, rules.height)
  self.scripted, self.reachable = rules.scripted, reachable
  for i, piece in ipairs(rules.pieces) do
    local name = piece.name
    piece.rules.shape = core.shape_from_table(piece.states)
    self.names[i], self.kinds[name], self.movers[name] = name, i - 1, core.mover(piece.rules)
    self.sizes[name], self.letters[name] = #piece.states[1], piece.standard
  end
  return self
end

--- Calls an entry point of engine/services/search.lua.
Search.ask = sandboxes.lasting("search")

--- The search of a query's `pieces`, `rotation`, `board`, `width` and `flip`. The rotation may be
--- a kick file. Only the latest search made in this way may be used.
---@param request table
---@return luamino.Search
function Search.of(request)
  local kicks = kick_file.is_named(request.rotation) and request.rotation
  if kicks then request.rotation = nil end
  for _, key in ipairs({ "pieces", "rotation" }) do
    if type(request[key]) == "string" then request[key] = resolve.pin(request[key]) end
  end
  local rules = Search.ask("describe", request)
  if kicks then kick_file.apply(kicks, rules, request.flip) end
  return Search.new(rules, function(...)
    return Search.ask("reachable", ...)
  end)
end

---@param name string
---@param bitboard luamino.Bitboard
---@return luamino.Placement[]
function Search:placements(name, bitboard)
  if self.scripted then return self.reachable(name, bitboard:rows(), bitboard:size()) end
  return self.movers[name]:placements(bitboard)
end

--- The same placements as a set, and without their spins.
---@param name string
---@param bitboard luamino.Bitboard
---@return table<luamino.Placement, true>
function Search:reached(name, bitboard)
  local mover, reached = self.movers[name], {}
  for _, placement in ipairs(self:placements(name, bitboard)) do
    local state, x, y = mover:unpack(placement)
    reached[mover:pack(state, x, y)] = true
  end
  return reached
end

--- The same rules with another stack.
---@param board string[] rows from the top, with "." for empty, that fit this search's bitboard
---@return luamino.Search
function Search:on(board)
  local bitboard = core.bitboard(self.bitboard:size())
  for i, row in ipairs(board) do
    bitboard:set_row(#board - i, tonumber(row:reverse():gsub("[^.]", "1"):gsub("%.", "0"), 2))
  end
  return setmetatable({ bitboard = bitboard }, { __index = self }) --[[@as luamino.Search]]
end

---@param self luamino.Search
---@param bitboard luamino.Bitboard
---@param queue string[]
---@param ply integer
---@param depth integer
---@return integer
local function scripted_perft(self, bitboard, queue, ply, depth)
  local placements = self:placements(queue[ply], bitboard)
  if ply == depth then return #placements end
  local nodes, after = 0, bitboard:copy()
  for _, placement in ipairs(placements) do
    bitboard:place(self.movers[queue[ply]], placement, after)
    nodes = nodes + scripted_perft(self, after, queue, ply + 1, depth)
  end
  return nodes
end

--- The number of ways to place the first `depth` pieces of a queue.
---@param queue string[] names of the set's pieces
---@param depth integer
---@param portable? boolean use no special instructions
---@return integer
function Search:perft(queue, depth, portable)
  if depth > solver.MAX_DEPTH then fault.usage("the depth is at most %d", solver.MAX_DEPTH) end
  if depth > #queue then
    fault.usage("a depth of %d needs as many pieces, and the queue has %d", depth, #queue)
  end
  if self.scripted and depth > 0 then
    return scripted_perft(self, self.bitboard, queue, 1, depth)
  end
  local movers = {}
  for i = 1, depth do
    movers[i] = self.movers[queue[i]]
  end
  return solver.perft(self.bitboard, movers, portable)
end

return Search
