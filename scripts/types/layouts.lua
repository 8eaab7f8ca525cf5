---@meta luamino.layouts
--- The layouts of an area, and the queues that build them. Host state only; `host.search.layouts`
--- is the way to use them.

---@class luamino.layouts
local layouts = {}

--- A piece of a layout. For each row that it lies in, lowest first, it lists the row's number and
--- then its cells as bits.
---@class luamino.Tile
---@field kind integer an index of the movers, from 0
---@field [integer] integer

--- A set of queues: queue i, from 0, is bit i % 8 of byte i // 8.
---@alias luamino.QueueSet string

---@class luamino.BuildOptions
---@field lines integer the rows that the stack and the pieces lie in
---@field hold? boolean
---@field hard_drop_only? boolean[] for each mover, whether it is only dropped straight down
---@field reachable? fun(bitboard: luamino.Bitboard, kind: integer, placement: luamino.Placement): boolean
---@field queues string one after another, with a byte for each piece's kind
---@field length integer of a queue

---@class luamino.AreaOptions: luamino.BuildOptions
---@field fill luamino.Bitboard the cells to cover
---@field margin luamino.Bitboard other cells that may be covered
---@field least integer pieces; only to make up this number does any lie wholly in the margin
---@field most integer pieces
---@field found fun(tiles: luamino.Tile[], queues: luamino.QueueSet, count: integer)
---@field progress fun(done: number) called now and then, with a share from 0 to 1

--- Gives `found` each layout that some queue can build, in an order in which one does.
---@param bitboard luamino.Bitboard
---@param movers luamino.Mover[]
---@param options luamino.AreaOptions
function layouts.find(bitboard, movers, options) end

--- The queues that can build a layout.
---@param bitboard luamino.Bitboard
---@param movers luamino.Mover[]
---@param options luamino.BuildOptions
---@param tiles luamino.Tile[]
---@return luamino.QueueSet queues
---@return integer count
function layouts.cover(bitboard, movers, options, tiles) end

--- The fewest sets that have every queue that any has.
---@param sets luamino.QueueSet[]
---@param queues integer
---@param effort integer steps, of a nanosecond or so, after which the best so far will do
---@return integer[] indices
---@return boolean is_proven
function layouts.fewest(sets, queues, effort) end

return layouts
