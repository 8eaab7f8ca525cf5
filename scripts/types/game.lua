---@meta _
--- What a script's hooks and steps are given, and the globals that it has beyond Lua's. A field that
--- is marked "internal" is the engine's own, and may change in any release.

---@alias luamino.Turn "cw"|"ccw"|"flip"
---@alias luamino.Spin "none"|"mini"|"full"
---@alias luamino.DropKind "soft"|"sonic"|"hard"

--- One of the set's pieces, as the rotation system has it turn. Read only.
---@class luamino.PieceType
---@field name string
---@field standard string? which of I, J, L, O, S, T and Z its cells are, whatever its name
---@field shape luamino.Shape
---@field values integer[] of its cells
---@field scale integer
---@field turns table<integer, table<luamino.Turn, integer?>> by state, the state after each turn
---@field kicks table<integer, table<integer, luamino.Kicks>> by the states before and after
---@field offsets table<integer, table<integer, luamino.Point[]>> the same, as lists
---@field box { left: integer, width: integer } internal: the columns that are centred on entry
---@field rounds_right boolean internal
---@field entry luamino.Point internal
---@field allow_kick function? internal: the rotation system's
---@field full_spin_kicks table<luamino.Turn, table<integer, integer?>?> internal: for a T, by turn and the state after it
---@field corners table<integer, luamino.Point[]>? internal: for a T, by state; the front two first

--- A piece in the queue, in hold or in play. Scripts may change it.
---@class luamino.Piece
---@field name string
---@field type luamino.PieceType
---@field shape luamino.Shape
---@field values integer[] what each cell writes to the board
---@field data table for the mod's own use
---@field state integer
---@field x integer
---@field y integer
---@field entered integer the frame in which it last entered
---@field turned luamino.Turn|false its last move, if that was a turn
---@field kick integer the kick of its last turn, from 1
---@field lock_used number? a mode with its own lock delay sets this, 0 to 1, to have it shown

---@class luamino.TurnMade
---@field turn luamino.Turn
---@field from integer
---@field to integer
---@field kick integer from 1
---@field dx integer
---@field dy integer

---@class luamino.Lock
---@field piece luamino.Piece
---@field spin luamino.Spin
---@field lines integer the rows that were full once it was placed
---@field row integer that of its lowest cell
---@field chain integer the clears that it has led to so far

---@class luamino.Clear
---@field lines integer
---@field rows integer[] where they were, lowest first
---@field values integer[][] what they held; column x is item x + 1
---@field piece luamino.Piece?
---@field spin luamino.Spin
---@field combo integer 0 for the first clearing piece of a run
---@field chain integer 1 for a lock's first clear
---@field back_to_back boolean it and the clear before were each four rows or more, or a spin
---@field perfect boolean the board is empty
---@field attack integer rows sent; the scoring sets it, unless `award` was given it

--- The settings in force, with functions evaluated. Read only: change them with `game:set`.
---@class luamino.LiveSettings
---@field board { width: integer, height: integer }
---@field goal table<string, integer?>
---@field levels { first: integer, lines: integer?, last: integer?, announce: integer? }
---@field spawn luamino.Spawn
---@field spins luamino.Spins
---@field timing { rate: number, entry: number, clear: number, lock: number, reset: luamino.LockReset, resets: integer|false }
---@field handling table<string, any>
---@field gravity number
---@field scale integer
---@field stride? integer|false
---@field hold boolean
---@field ghost boolean
---@field previews integer
---@field lookahead integer
---@field block_out boolean
---@field lock_out boolean
---@field stack_opacity number

--- A game in play. Scripts may change its fields, unless those say otherwise, but add none.
---@class luamino.Game
---@field board luamino.Board
---@field piece luamino.Piece? the active one
---@field held luamino.Piece?
---@field hold_used boolean whether hold is refused until the next lock
---@field queue luamino.Piece[] it is refilled by itself
---@field types luamino.PieceType[] the pieces of the set; read only
---@field score number
---@field lines integer
---@field level integer
---@field pieces integer locked so far
---@field presses integer
---@field attack integer rows sent so far
---@field combo integer of the last clear, or -1 after a lock that cleared nothing
---@field back_to_back boolean whether the last clear was four rows or more, or a spin
---@field last_lock luamino.Lock?
---@field vars table for the mod's own use; all the scripts of a game share it
---@field progress table<string, any> the mode's saved values; they are saved when the game ends
---@field options table<string, any> the values of the mode's options
---@field settings luamino.LiveSettings
---@field down table<string, boolean> whether each action is held; read only
---@field pressed table<string, boolean> for `update` and `on_frame`: those pressed in this frame
---@field frame integer from 0; read only
---@field time number in frames, with the fraction; read only
---@field seed integer read only
---@field status "playing"|"won"|"lost" read only
---@field reason string? why it finished; read only
---@field internal luamino.Run internal
local Game = {}

--- Step: names the next piece for the queue. Replaced, it may return nothing: no more pieces.
---@return string?
function Game:deal() end

--- Step: brings in a piece, by default the next. It replaces any active piece.
---@param piece? luamino.Piece
function Game:spawn(piece) end

--- Step: acts on a piece that is entering, before it is tested for room: initial hold and turn.
function Game:prepare() end

--- Step: does what a press of an action does.
---@param action string
function Game:press(action) end

--- Step: does what a release of an action does.
---@param action string
function Game:release(action) end

--- Step: does nothing. Once replaced, it runs at the end of every frame, before `on_frame`.
function Game:update() end

--- Step: moves the piece sideways, as far as it can up to `columns`.
---@param columns number below 0 for left
---@return boolean moved
function Game:shift(columns) end

--- Step: turns the piece, with kicks.
---@param turn luamino.Turn
---@return boolean turned
function Game:turn(turn) end

--- Step: moves the piece down, as far as it can up to `rows`.
---@param rows number
---@param kind? luamino.DropKind if it is the player's doing
---@return integer fallen
function Game:fall(rows, kind) end

--- Step: swaps the piece with the held one, if that is allowed.
---@return boolean swapped
function Game:hold() end

--- Step: writes the piece to the board where it is, and goes on to clears and the next piece.
function Game:lock() end

--- Step: judges the spin that the piece would earn by locking now.
---@return luamino.Spin
function Game:spin() end

--- Step: clears the full rows after a lock. It is called again after each wait that it returns.
---@param lock luamino.Lock
---@return number? frames to wait, or nothing if there was nothing to clear
function Game:resolve(lock) end

--- Step: removes rows, full or not, and awards them.
---@param rows integer[] lowest first
function Game:clear(rows) end

--- Step: counts a clear: combo, lines, `on_clear`, level and goal. It fills in the fields of
--- `clear` that are left out, and keeps those that are given, such as `attack` or the mod's own.
---@param clear { lines: integer?, [string]: any }
function Game:award(clear) end

--- Step: ends the game.
---@param status "won"|"lost"
---@param reason? string shown to the player
function Game:finish(status, reason) end

--- Changes a setting for the rest of the game, as `game:set("timing.lock", 15)`.
---@param name string
---@param value any whatever the setting takes in a definition
function Game:set(name, value) end

--- Evaluates now the settings that are functions of the game.
function Game:retune() end

--- Makes a piece of the set, for the queue, the hold or `spawn`.
---@param name string
---@return luamino.Piece
function Game:new_piece(name) end

--- Where the cells of a piece are, by default the active one's, in the order of its `values`.
---@param piece? luamino.Piece
---@return luamino.Point[]
function Game:cells(piece) end

--- Whether the piece, first displaced by (dx, dy), can go that far without passing through a cell.
---@param direction luamino.Direction
---@param distance? integer 1 if left out
---@param dx? integer
---@param dy? integer
---@return boolean
function Game:can_move(direction, distance, dx, dy) end

--- How a piece of the set moves, by default the active one, for finding its placements.
---@param name? string
---@return luamino.Mover
function Game:mover(name) end

--- Raises rows with one gap from the floor. The stack lifts the piece once it meets it. The game is
--- lost if either is pushed off the top.
---@param lines integer
---@param hole? integer its column; by default a random one
function Game:add_garbage(lines, hole) end

--- Raises rows written as text, from the top, as `add_garbage` does.
---@param rows string[]
function Game:add_rows(rows) end

--- The game's random stream of this name. Drawing from one never changes another.
---@param name string
---@return luamino.Random
function Game:random(name) end

--- Calls a function later.
---@param frames number
---@param action fun(game: luamino.Game)
function Game:after(frames, action) end

--- Shows the player a short message.
---@param text string
function Game:say(text) end

--- Plays a sound.
---@param sound string an `asset`
function Game:play(sound) end

--- Sends an event of the mod's own to the interface. The engine's types of event are refused.
--- The type "sequel" says what follows a game; see docs/play/modes.md.
---@param type string
---@param fields? table plain data, which is copied: up to 10,000 values, in tables up to 16 deep
function Game:emit(type, fields) end

--- What `on_draw` draws on, over the board. Units are cells, from the board's bottom left.
---@class luamino.Canvas
local Canvas = {}

--- Fills a rectangle.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color? luamino.Color
function Canvas:rect(x, y, width, height, color) end

--- Writes a line of text.
---@param text string|number
---@param x number
---@param y number
---@param size? number 1
---@param color? luamino.Color
---@param align? "left"|"center"|"right"
function Canvas:text(text, x, y, size, color, align) end

--- Draws a PNG image.
---@param image string an `asset`
---@param x number
---@param y number
---@param width? number 1
---@param height? number 1
---@param color? luamino.Color a tint
function Canvas:image(image, x, y, width, height, color) end

--- The global table `luamino`.
---@class luamino.Library
---@field cell fun(style: luamino.Style): integer the value of cells that look like this. From then on, boards as text can use its letter
---@field style fun(value: integer?): luamino.Style? how a value looks; nil for an empty cell
---@field polyominoes fun(size: integer): luamino.PieceDefinition[] all the one-sided ones, 1 to 7
--- An empty one of a size, or one with the filled cells of a board.
---@field bitboard fun(board_or_width: luamino.Board|integer, rows?: integer): luamino.Bitboard
---@field hash fun(bytes: string): integer 64-bit FNV-1a
luamino = {}

--- Names an image or a sound beside the script. It is an error if there is no such file.
---@param path string
---@return string
function asset(path) end
