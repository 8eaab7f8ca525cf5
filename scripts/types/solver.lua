---@meta luamino.solver
--- Long searches. Host state only; `host.search` sets them up.

---@class luamino.solver
---@field MAX_DEPTH integer of a perft
---@field MAX_GAPS integer empty cells in a puzzle
---@field MAX_KINDS integer
---@field MAX_QUEUE integer
---@field MAX_THREADS integer
local solver = {}

--- The number of ways to place the pieces in order.
---@param bitboard luamino.Bitboard
---@param queue luamino.Mover[]
---@param portable? boolean use no special instructions
---@return integer
function solver.perft(bitboard, queue, portable) end

--- Lists the placements of each piece on each bitboard, as `mover:placements` does before it fills
--- its table, and returns how many there were. It is for timing the search apart from Lua.
---@param bitboards luamino.Bitboard[]
---@param movers luamino.Mover[]
---@param rounds integer how many times to do it all, up to 1,000
---@param portable? boolean use no special instructions
---@return integer
function solver.list_placements(bitboards, movers, rounds, portable) end

---@class luamino.SolverMove
---@field kind integer an index of the puzzle's movers, from 0
---@field placement luamino.Placement

---@class luamino.SolverQuestion: luamino.SolverMove
---@field bitboard luamino.Bitboard

---@class luamino.SolverProgress
---@field done boolean
---@field settled integer queues, or first moves, that have been searched
---@field successes integer
---@field question? luamino.SolverQuestion whether a piece can get to a placement

--- A perfect clear to look for, on threads of its own. A queue is a string of kinds, a byte each.
---@class luamino.Puzzle
---@field count fun(self: luamino.Puzzle, queues: string, length: integer) starts to count successes
---@field solve fun(self: luamino.Puzzle, queue: string, limit: integer) starts to find solutions
---@field wait fun(self: luamino.Puzzle, nanoseconds: integer): luamino.SolverProgress
---@field answer fun(self: luamino.Puzzle, reachable: boolean)
---@field take fun(self: luamino.Puzzle): luamino.SolverMove[]? the next solution, if it is ready
---@field close fun(self: luamino.Puzzle)

---@class luamino.PuzzleOptions
---@field lines integer
---@field hold? boolean
---@field hold_locked? boolean the first piece must be played first
---@field hard_drop_only? boolean[] for each mover, whether it is only dropped straight down
---@field asks? boolean the movers' tables do not describe the turns, so moves are asked about
---@field memo_bits integer the memo has 2^memo_bits entries of 8 bytes
---@field threads integer

---@param bitboard luamino.Bitboard
---@param movers luamino.Mover[]
---@param options luamino.PuzzleOptions
---@return luamino.Puzzle
function solver.puzzle(bitboard, movers, options) end

return solver
