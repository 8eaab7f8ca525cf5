---@meta
--- The search functions of luamino.core; see docs/reference/search.md.

--- A resting place and its spin, in one integer. Equal cells and spin give equal integers.
---@alias luamino.Placement integer

--- `far_left` and `far_right` go as far as the piece can; `soft` is a drop of one row.
---@alias luamino.Move "left"|"right"|"far_left"|"far_right"|"cw"|"ccw"|"flip"|"sonic"|"soft"

---@class luamino.Pose
---@field state integer
---@field x integer
---@field y integer

--- A board without cell values, for searching on.
---@class luamino.Bitboard
local Bitboard = {}

--- Copies it to `into`, or else to a new bitboard.
---@param into? luamino.Bitboard
---@return luamino.Bitboard
function Bitboard:copy(into) end

---@return integer width
---@return integer rows
function Bitboard:size() end

--- The height of the stack.
---@return integer
function Bitboard:height() end

--- A row as bits: bit x is set if column x is filled.
---@param y integer
---@return integer
function Bitboard:row(y) end

---@param y integer
---@param bits integer
function Bitboard:set_row(y, bits) end

--- The rows of the stack as bits; row y is item y + 1.
---@param into? integer[] a list to reuse
---@return integer[]
function Bitboard:rows(into) end

--- The heights of the columns; column x is item x + 1.
---@param into? integer[] a list to reuse
---@return integer[]
function Bitboard:heights(into) end

--- The geometry of the stack. Walls and floor count as filled.
---@return integer height
---@return integer holes empty cells with a filled one somewhere above
---@return integer covering filled cells with a hole somewhere below
---@return integer row_transitions filled cells beside empty ones, in the rows of the stack
---@return integer column_transitions filled cells on or under empty ones
---@return integer bumpiness the sum of the differences in height of neighbouring columns
---@return integer wells 1 + 2 + ... + d for each column that is d below both neighbours
---@return integer deepest_well the greatest such d
function Bitboard:measure() end

--- A hash of the filled cells.
---@return integer
function Bitboard:hash() end

--- Locks a piece and removes full rows. With `into`, the result goes there instead.
---@param mover luamino.Mover
---@param placement luamino.Placement
---@param into? luamino.Bitboard
---@return integer lines
---@return luamino.Spin spin
---@return integer bottom the row of the piece's lowest cell, before any was removed
function Bitboard:place(mover, placement, into) end

--- Gives a board the same size and filled cells. Cells that it fills get the value 1.
---@param board luamino.Board
function Bitboard:write(board) end

---@class luamino.SearchOptions
---@field start? luamino.Pose|luamino.Piece where the piece is, if not at its entry
---@field moves? luamino.Move[] in place of the mover's own
---@field instant? boolean the piece falls all the way at the start and after each move
---@field quick? boolean go by the kick tables, even if the rotation system has logic of its own

--- How one piece moves on bitboards of one size.
---@class luamino.Mover
local Mover = {}

--- Every place where the piece can lock, once for each set of cells, with its best spin.
---@param bitboard luamino.Bitboard
---@param options? luamino.SearchOptions
---@param into? luamino.Placement[] a list to reuse
---@return luamino.Placement[]
function Mover:placements(bitboard, options, into) end

--- The fewest moves after which a hard drop makes a placement, with at least its spin.
---@param bitboard luamino.Bitboard
---@param placement luamino.Placement
---@param options? luamino.SearchOptions
---@return luamino.Move[]? moves nil if there is no way
---@return luamino.Placement arrival in the state that the moves leave the piece in
function Mover:inputs(bitboard, placement, options) end

--- Where several states look alike, a placement is in the first of them.
---@param placement luamino.Placement
---@return integer state
---@return integer x
---@return integer y
---@return luamino.Spin spin
function Mover:unpack(placement) end

--- The placement with the cells of a piece at (x, y).
---@param state integer
---@param x integer
---@param y integer
---@param spin? luamino.Spin
---@return luamino.Placement
function Mover:pack(state, x, y, spin) end

--- Sorted by x, then y.
---@param placement luamino.Placement
---@return luamino.Point[]
function Mover:cells(placement) end

---@class luamino.SpinRule
---@field corners? luamino.Point[][] four for each state, the two in front first
---@field full_spin_kick? integer the kick of a quarter turn that makes a mini full
---@field immobile? luamino.Spin what a piece earns that cannot move, failing the corner rule

---@class luamino.MoverTurn
---@field full_spin_kick? integer the kick of this turn that makes a mini full, in place of the spin rule's
---@field from integer
---@field turn luamino.Turn
---@field to integer
---@field kicks luamino.Point[]

---@class luamino.MoverRules
---@field width integer
---@field rows integer
---@field shape luamino.Shape
---@field entry luamino.Pose
---@field turns? luamino.MoverTurn[]
---@field spins? luamino.SpinRule
---@field moves? luamino.Move[] all but `far_left` and `far_right` if left out
---@field stride? integer the columns of one shift; 1
--- Stands in for the kick tables. Gets a bitboard, a state, x, y and a turn, and returns the state,
--- x and y after it and the number of the kick, or nothing if the turn fails.
---@field turn? function

---@class luamino.core
---@field bitboard fun(board_or_width: luamino.Board|integer, rows?: integer): luamino.Bitboard
---@field mover fun(rules: luamino.MoverRules): luamino.Mover
