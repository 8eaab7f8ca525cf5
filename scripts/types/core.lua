---@meta luamino.core
--- The C core. x runs right and y runs up from 0; states count clockwise from 0.

--- `{ x, y }`
---@alias luamino.Point [integer, integer]

---@alias luamino.Direction "left"|"right"|"down"|"up"

--- The cells of a piece in each of its states, as offsets from the piece's position.
---@class luamino.Shape
local Shape = {}

--- How many states it has.
---@return integer
function Shape:states() end

--- The cells of a state, in order, for a piece at (x, y) or else at (0, 0).
---@param state integer
---@param x? integer
---@param y? integer
---@return luamino.Point[]
function Shape:cells(state, x, y) end

--- The smallest box around the cells of a state.
---@param state integer
---@return integer left
---@return integer bottom
---@return integer width
---@return integer height
function Shape:bounds(state) end

--- The numbers, from 1, of the cells that have no cell of the piece directly below.
---@param state integer
---@return integer[]
function Shape:bottom_cells(state) end

--- The offsets that one turn tries, in order.
---@class luamino.Kicks

--- `{ x, y, value }`
---@alias luamino.FilledCell [integer, integer, integer]

--- `{ x, y, from_x, from_y }`: where a cell is, and where it was.
---@alias luamino.CellMove [integer, integer, integer, integer]

--- A list of `{ x, y }`, or of lists of them. Cells outside the board are ignored.
---@alias luamino.CellList (integer[]|integer[][])[]

--- A value, or a list of up to 256. The values in an inner list match each other. Only the low 16
--- bits of a value count, which say how it looks.
---@alias luamino.CellValues integer|(integer|integer[])[]

--- Which cells can match. Two cells match if they look the same.
---@class luamino.CellFilter
---@field of? luamino.CellValues only these; by default, all
---@field except? integer not those whose data has any of these bits

---@class luamino.GroupOptions: luamino.CellFilter
---@field min? integer the fewest cells in a group; default 1
---@field diagonal? boolean cells that meet at a corner touch
---@field spanning? boolean only groups that touch both walls

---@class luamino.RunOptions: luamino.CellFilter
---@field min? integer the fewest cells in a run, from 2; default 3
---@field diagonal? boolean along diagonals, as well as rows and columns

---@class luamino.RectangleOptions: luamino.CellFilter
---@field width? integer 1 to 16; default 2
---@field height? integer 1 to 16; default 2

---@class luamino.FindOptions: luamino.CellFilter
---@field having? integer only those whose data has any of these bits

---@class luamino.AroundOptions: luamino.CellFilter
---@field diagonal? boolean cells that meet at a corner touch

--- Each cell straight down, linked cells as one body, or as grains that also slide down diagonals.
---@alias luamino.Falling "singly"|"linked"|"sand"

---@class luamino.SettleOptions
---@field fall? luamino.Falling default "singly"
---@field steps? integer the most rows that a cell falls; by default, until all is at rest
---@field fixed? luamino.CellValues these stay, and bear what lies on them
---@field except? integer so do cells whose data has any of these bits
---@field report? boolean also return what moved

--- Cells, each 0 if it is empty or else a value below 2^32. Walls, floor and ceiling are solid.
---@class luamino.Board
local Board = {}

--- A board with the same cells.
---@param into? luamino.Board is overwritten and returned, which is quicker than making a new one
---@return luamino.Board
function Board:copy(into) end

--- The columns and rows, hidden ones included.
---@return integer width
---@return integer rows
function Board:size() end

--- Changes the size, keeping the bottom left. Cells outside the new size are lost.
---@param width integer 4 to 64
---@param rows? integer 1 to 128
function Board:resize(width, rows) end

--- The value of a cell: 0 if it is empty, nil outside the board.
---@param x integer
---@param y integer
---@return integer?
function Board:get(x, y) end

--- Sets a cell, which must be on the board. 0 empties it.
---@param x integer
---@param y integer
---@param value integer
function Board:set(x, y, value) end

--- A row as bits: bit x is set if column x is filled.
---@param y integer
---@return integer
function Board:row(y) end

--- The values of a row; column x is item x + 1.
---@param y integer
---@return integer[]
function Board:values(y) end

--- Writes a piece over whatever is there.
---@param shape luamino.Shape
---@param state integer
---@param x integer
---@param y integer
---@param values integer[] one for each cell
function Board:place(shape, state, x, y, values) end

--- The numbers of the full rows, lowest first.
---@return integer[]
function Board:full_rows() end

--- Removes the full rows and lets the rest fall.
---@return integer removed
function Board:clear_rows() end

--- Removes a row and lets those above it fall.
---@param y integer
function Board:remove_row(y) end

--- Opens empty rows at y, lifting what is there.
---@param y integer
---@param count integer
---@return boolean overflowed whether a cell was pushed off the top
function Board:insert_rows(y, count) end

--- The height of column x, or else of the whole stack.
---@param x? integer
---@return integer
function Board:height(x) end

--- The groups of cells that touch, lowest first. With no argument any cells join, with `true` only
--- those of one value, and with a table those that match.
---@param alike? boolean|luamino.GroupOptions
---@return luamino.Point[][]
function Board:groups(alike) end

--- The straight runs of matching cells, lowest first. A cell may be in several.
---@param options? luamino.RunOptions
---@return luamino.Point[][]
function Board:runs(options) end

--- Every box of one size that is full of matching cells, lowest first. Boxes may overlap.
---@param options? luamino.RectangleOptions
---@return luamino.Point[][]
function Board:rectangles(options) end

--- The filled cells, or those that the options pick, from the bottom left.
---@param options? luamino.FindOptions
---@return luamino.FilledCell[]
function Board:find(options) end

--- The filled cells that touch some cells, and are not among them.
---@param cells luamino.CellList
---@param options? luamino.AroundOptions
---@return luamino.FilledCell[]
function Board:around(cells, options) end

--- Empties some cells and cuts the links to them. Nothing falls.
---@param cells luamino.CellList
---@return luamino.FilledCell[] cleared those that were filled, each once, with the values they had
function Board:clear(cells) end

--- Links those of some cells that touch, so that they can fall as one body. The links are the top two
--- bits of the values: bit 30 to the right, and bit 31 upwards.
---@param cells luamino.CellList
function Board:link(cells) end

--- Lets cells fall.
---@param options? luamino.SettleOptions
---@return integer moved how many cells moved
---@return luamino.CellMove[]? moves if `report` is set
function Board:settle(options) end

--- The data of a cell, which is bits 16 to 28 of its value, and so moves with it. It is 0 for an
--- empty cell, and outside the board.
---@param x integer
---@param y integer
---@return integer
function Board:data(x, y) end

--- Sets the data of a filled cell. Data changes neither how a cell looks nor what it matches.
---@param x integer
---@param y integer
---@param data integer 0 to 8191
function Board:set_data(x, y, data) end

--- Whether all of a piece's cells are on the board and empty.
---@param shape luamino.Shape
---@param state integer
---@param x integer
---@param y integer
---@return boolean
function Board:fits(shape, state, x, y) end

--- How far a piece can go in a direction.
---@param shape luamino.Shape
---@param state integer
---@param x integer
---@param y integer
---@param direction luamino.Direction
---@return integer
function Board:distance(shape, state, x, y, direction) end

--- Whether a piece, first displaced by (dx, dy), can go that far without passing through a cell.
---@param shape luamino.Shape
---@param state integer
---@param x integer
---@param y integer
---@param direction luamino.Direction
---@param distance? integer 1 if left out
---@param dx? integer
---@param dy? integer
---@return boolean
function Board:can_move(shape, state, x, y, direction, distance, dx, dy) end

--- How far a piece can fall.
---@param shape luamino.Shape
---@param state integer
---@param x integer
---@param y integer
---@return integer
function Board:drop_distance(shape, state, x, y) end

--- Finds the first kick with which a piece fits in the given state.
---@param shape luamino.Shape
---@param state integer the state after the turn
---@param x integer
---@param y integer
---@param kicks luamino.Kicks
---@return integer? kick from 1
---@return integer dx
---@return integer dy
function Board:try_kicks(shape, state, x, y, kicks) end

--- A stream of random numbers.
---@class luamino.Random
---@field integer fun(self: luamino.Random, low: integer, high: integer): integer both included
---@field number fun(self: luamino.Random): number from 0 up to, but not, 1
---@field state fun(self: luamino.Random): integer all that decides what it gives next

--- Turns real time, in nanoseconds, into ticks. A gap of over 0.1 s counts as 0.1 s.
---@class luamino.Clock
---@field read fun(self: luamino.Clock, real: integer): integer
---@field time_of fun(self: luamino.Clock, real: integer): integer between the last two readings

--- Auto-repeat for the directions -1 and 1. Each method returns when the next repeat is due.
---@class luamino.AutoRepeat
local AutoRepeat = {}

--- The later of two held directions wins.
---@param direction integer
---@param now integer
---@param delay integer
---@return integer due
function AutoRepeat:press(direction, now, delay) end

--- Hands back to the other direction, if that is held.
---@param direction integer
---@param now integer
---@param delay integer
---@param keep_charge boolean
---@return integer due
---@return integer direction the one now in force, or 0
function AutoRepeat:release(direction, now, delay, keep_charge) end

--- Takes the repeat that is due. With an interval of 0, no other falls due.
---@param now integer
---@param interval integer
---@return integer due
function AutoRepeat:fire(now, interval) end

--- Allows no repeat for a while.
---@param now integer
---@param pause integer
---@return integer due
function AutoRepeat:cut(now, pause) end

--- Rows that build up over time, in fixed point. Speeds are in rows a frame, up to 1024.
---@class luamino.Gravity
---@field start fun(self: luamino.Gravity, now: integer, speed: number): integer next row's time
---@field set_speed fun(self: luamino.Gravity, now: integer, speed: number): integer keeps progress
---@field take fun(self: luamino.Gravity, now: integer): integer, integer whole rows; next row's time

--- Counts the time that a piece spends resting.
---@class luamino.LockTimer
local LockTimer = {}

--- Starts afresh for a new piece.
---@param reset luamino.LockReset
---@param limit? integer of resets by moves; none if 0 or nil
function LockTimer:start(reset, limit) end

--- Tells it of the piece, and gives the time at which that locks.
---@param now integer
---@param delay integer
---@param row integer
---@param resting boolean
---@param moves integer shifts and turns since the last call
---@return integer due
function LockTimer:update(now, delay, row, resting, moves) end

--- What restarts the lock delay: nothing, a new lowest row, or that and any shift or turn.
---@alias luamino.LockReset "none"|"step"|"move"

--- The core's constructors. Their times are in ticks.
---@class luamino.core
---@field FRAME integer ticks in a frame
---@field NEVER integer a time that never comes
---@field board fun(width: integer, rows: integer): luamino.Board an empty one
---@field slide fun(board: luamino.Board, shape: luamino.Shape, state: integer, x: integer, y: integer, stride: integer, strides: number): integer, boolean internal; the columns that a piece can go, and whether it then rests
---@field kick fun(board: luamino.Board, shape: luamino.Shape, state: integer, x: integer, y: integer, kicks: luamino.Kicks): integer?, integer, integer, boolean internal; as `try_kicks`, and whether the piece then rests
---@field board_bytes fun(board: luamino.Board): string internal; its part of a game's hash
---@field board_lines fun(board: luamino.Board, letters: table<integer, string>): string[] internal; its stack, from the top
--- Four states, by turning the square of `size` cells each way whose bottom left is (0, 0).
---@field shape_from_matrix fun(cells: luamino.Point[], size: integer): luamino.Shape
--- Four states, by turning about (x, y). Both are whole for a cell, or both halves for a corner.
---@field shape_from_pivot fun(cells: luamino.Point[], x: number, y: number): luamino.Shape
---@field shape_from_table fun(states: luamino.Point[][]): luamino.Shape up to 8 states
---@field kicks fun(offsets: luamino.Point[]): luamino.Kicks
---@field random fun(seed: integer, stream: string): luamino.Random
---@field reseed fun(random: luamino.Random, seed: integer, stream: string) internal; starts a stream anew
---@field hash fun(bytes: string): integer 64-bit FNV-1a
--- A clock of `rate` frames a second, on which the real time `real` is the tick `now`.
---@field clock fun(rate: number, real: integer, now: integer): luamino.Clock
---@field auto_repeat fun(): luamino.AutoRepeat
---@field gravity fun(): luamino.Gravity
---@field lock_timer fun(): luamino.LockTimer
local core = {}
return core
