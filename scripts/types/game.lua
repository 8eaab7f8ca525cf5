---@meta _
--- What a script's hooks and steps are given, and the globals that it has beyond Lua's. A field that
--- is marked "internal" is the engine's own, and may change in any release.

---@alias luamino.Turn "cw"|"ccw"|"flip"
---@alias luamino.Spin "none"|"mini"|"full"
---@alias luamino.DropKind "soft"|"sonic"|"hard"

--- One of the set's pieces, with the states and kicks that the rotation system gives it. Read only.
---@class luamino.PieceType
---@field name string
---@field standard string? which of I, J, L, O, S, T and Z its cells are, whatever its name
---@field shape luamino.Shape
---@field values integer[] the value of each of its cells
---@field scale integer
---@field turns table<integer, table<luamino.Turn, integer?>> `turns[state][turn]` is the state after that turn
---@field kicks table<integer, table<integer, luamino.Kicks>> `kicks[from][to]` holds the kicks for a turn between those states
---@field offsets table<integer, table<integer, luamino.Point[]>> the same kicks, as lists of points
---@field box { left: integer, width: integer } internal: the columns that are centred on entry
---@field own_cells table<integer, true?> internal: the cells whose values the set gave
---@field rounds_right boolean internal
---@field entry luamino.Point internal
---@field allow_kick function? internal: the rotation system's
---@field steer_kicks function? internal: the rotation system's
---@field full_spin_kicks table<luamino.Turn, table<integer, integer?>?> internal: for a T, by turn and the state after it
---@field corners table<integer, luamino.Point[]>? internal: for a T, by state; the front two first

--- A piece in the queue, in hold or in play. Scripts may change it.
---@class luamino.Piece
---@field name string
---@field type luamino.PieceType
---@field shape luamino.Shape
---@field values integer[] the value that each of its cells writes to the board when it locks
---@field data table for the mod's own use
---@field state integer
---@field x integer
---@field y integer
---@field entered integer the frame in which it last entered
---@field turned luamino.Turn|false the turn that it last made, or false if its last move was not a turn
---@field kick integer the number of the kick that its last turn used, from 1
---@field lock_used number? how much of the lock delay has passed, from 0 to 1. A mode with its own lock delay sets this so that it can be shown

--- A turn that has just been made.
---@class luamino.TurnMade
---@field turn luamino.Turn
---@field from integer the state before the turn
---@field to integer the state after it
---@field kick integer the number of the kick that was used, from 1
---@field dx integer how far the kick moved the piece to the right
---@field dy integer how far the kick moved it up

--- A piece that has just locked.
---@class luamino.Lock
---@field piece luamino.Piece
---@field spin luamino.Spin
---@field lines integer how many rows were full once it was placed
---@field row integer the row of its lowest cell
---@field chain integer how many clears it has led to so far

--- A clear that has just happened.
---@class luamino.Clear
---@field lines integer how many lines were cleared
---@field rows integer[] the numbers of the cleared rows, lowest first
---@field values integer[][] the cell values that each of those rows held; column x is item x + 1
---@field cells luamino.FilledCell[]? if the clear came from `pop`, all the cells that went
---@field groups luamino.FilledCell[][]? if the clear came from `pop`, the groups that matched
---@field piece luamino.Piece?
---@field spin luamino.Spin
---@field combo integer how many pieces in a row cleared lines just before this one
---@field chain integer 1 for the first clear that a lock causes, 2 for the next, and so on
---@field back_to_back boolean whether this clear and the previous one were each a spin or at least four rows
---@field perfect boolean whether the board is now empty
---@field attack integer how many rows it sends to an opponent. The scoring sets this, unless it was given to `award`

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
---@field clutch boolean
---@field stack_opacity number
---@field tempo? number|false

--- The engine's own state of a game. Its fields are internal, and are in engine/game/init.lua.
---@class luamino.Run

--- A game that is being played. Scripts may change any field that is not marked read only, but may
--- not add fields.
---@class luamino.Game
---@field board luamino.Board
---@field piece luamino.Piece? the active piece. It is nil during a delay and after the game
---@field cursor { x: integer, y: integer } the bottom left cell of the cursor; nil unless the mode has the setting `cursor`
---@field held luamino.Piece? the piece in hold
---@field hold_used boolean whether hold is refused until the next lock
---@field queue luamino.Piece[] the coming pieces, next first. The game keeps it filled
---@field types luamino.PieceType[] the pieces of the set; read only
---@field score number
---@field lines integer
---@field level integer
---@field pieces integer how many pieces have locked
---@field presses integer how many presses the player has made
---@field attack integer how many rows the clears have sent so far
---@field combo integer the `combo` of the last clear, or -1 after a lock that cleared nothing
---@field back_to_back boolean whether the last clear was four rows or more, or a spin
---@field last_lock luamino.Lock?
---@field vars table for the mod's own use; all the scripts of a game share it
---@field progress table<string, any> the mode's saved values; they are saved when the game ends
---@field options table<string, any> the values of the mode's options
---@field settings luamino.LiveSettings
---@field down table<string, boolean> whether each action is held; read only
---@field pressed table<string, boolean> the actions that were pressed in this frame, for use in `update` and `on_frame`
---@field frame integer the number of the current frame, from 0; read only
---@field time number the current time in frames, including the fraction; read only
---@field beat number? how many beats have passed, if the mode has a `tempo`. The fraction is the phase of the beat; read only
---@field seed integer read only
---@field lane integer where several play in one well, this player's place from the left; otherwise 1. Read only
---@field partners luamino.Game[] the games of the others in its well, from the left. Read only
---@field in_match boolean whether the game is one of the boards of a match; read only
---@field status "playing"|"won"|"lost" read only
---@field reason string? why it finished; read only
---@field internal luamino.Run internal
local Game = {}

--- Step: returns the name of the next piece for the queue. Your replacement can return nothing to
--- say that there are no more pieces.
---@return string?
function Game:deal() end

--- Step: brings in a piece, by default the next. It replaces any active piece.
---@param piece? luamino.Piece
function Game:spawn(piece) end

--- Step: applies the initial hold and turn to a piece that is entering, before the game checks that
--- it has room.
function Game:prepare() end

--- Step: does what a press of an action does.
---@param action string
function Game:press(action) end

--- Step: does what a release of an action does.
---@param action string
function Game:release(action) end

--- Step: does nothing by default. If you replace it, it runs at the end of every frame, before
--- `on_frame`.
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

--- Step: clears the full rows after a lock, and returns how many frames to wait. After that wait it
--- is called again, until it returns nothing. It is also called for the cells of `scatter`, with
--- the last piece that locked, so `lock.piece` is nil if they come before the first.
---@param lock luamino.Lock
---@return number? frames to wait, or nothing if there was nothing to clear
function Game:resolve(lock) end

--- Step: removes rows, full or not, and awards them.
---@param rows integer[] lowest first
function Game:clear(rows) end

--- Step: empties some groups of cells, and any others that go with them, and awards them as one clear.
---@param groups luamino.Point[][]
---@param others? luamino.CellList
function Game:pop(groups, others) end

--- Step: takes an opponent's attack. By default it pushes up rows of garbage, or in a mode that has
--- `matching` and `colors`, scatters half a row of colours for each.
---@param amount integer how much is ready, in rows unless the mode sets `attack_per_row`
---@param holes? integer[] for each unit of it, the column that the match chose as the gap
---@return integer? taken how much it took, if not all. The rest goes on waiting
function Game:receive(amount, holes) end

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

--- Calls the settings that are functions, such as a `gravity` function, and applies their new
--- values at once.
function Game:retune() end

--- Makes a piece of the set, for the queue, the hold or `spawn`.
---@param name string
---@return luamino.Piece
function Game:new_piece(name) end

--- Where the cells of a piece are, by default the active one's, in the order of its `values`.
---@param piece? luamino.Piece
---@return luamino.Point[]
function Game:cells(piece) end

--- Whether the piece can move that far in that direction without hitting anything. With `dx` and
--- `dy`, the test starts that far from where the piece is.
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

--- Pushes rows with one gap up from the floor. If the stack reaches the piece, it lifts the piece
--- too. The game is lost if either is pushed off the top.
---@param lines integer
---@param hole? integer its column; by default a random one
function Game:add_garbage(lines, hole) end

--- Like `add_garbage`, but you write the rows as text, with the top row first.
---@param rows string[]
function Game:add_rows(rows) end

--- Has cells drop into the well before the next piece enters, spread evenly over the columns.
---@param values integer[]
function Game:scatter(values) end

--- Does what `board:settle` does, and tells the scene what moved, so that it can be animated.
---@param options? luamino.SettleOptions
---@param frames? number how long the fall should take on the screen
---@return integer moved
function Game:settle(options, frames) end

--- In a match, hands the attacks that are ready to the step `receive` now. A game with falling pieces
--- need not call it, since that happens before each piece enters.
function Game:take_garbage() end

--- The attack that waits for this board, in rows unless the mode sets `attack_per_row`. It is 0
--- outside a match.
---@return integer waiting
---@return integer ready how much of it may be received now
function Game:incoming() end

--- In a game with a `cursor`, exchanges two cells, of which one may be empty. It refuses a cell that
--- is off the board, linked, fixed, flashing, hovering or falling.
---@param x1 integer
---@param y1 integer
---@param x2 integer
---@param y2 integer
---@return boolean swapped
function Game:swap(x1, y1, x2, y2) end

--- In a game with a `cursor`, whether no cell flashes, hovers or falls.
---@return boolean
function Game:is_settled() end

--- The game's random stream of this name. Drawing from one never changes another.
---@param name string
---@return luamino.Random
function Game:random(name) end

--- Calls a function after that many frames.
---@param frames number
---@param action fun(game: luamino.Game)
function Game:after(frames, action) end

--- Shows the player a short message.
---@param text string
function Game:say(text) end

--- Plays a sound.
---@param sound string an `asset`, or the name of one of the effects in `ThemeSounds`
---@param pitch? number how many semitones higher to play it, from -36 to 36
function Game:play(sound, pitch) end

--- Sends an event of the mod's own to the interface. The engine's types of event are refused.
--- The type "sequel" says what follows a game, and "stages" lists a mode's stages; see docs/modding/puzzles.md.
---@param type string
---@param fields? table plain data, which is copied: up to 10,000 values, in tables up to 16 deep
function Game:emit(type, fields) end

--- The piece that a page of a fumen places.
---@class luamino.FumenPieceView
---@field name string one of I, J, L, O, S, T and Z
---@field cells luamino.Point[]

--- A page of a fumen, as `luamino.fumen` returns it.
---@class luamino.FumenPageView
---@field board string[] rows from the top, with a piece's letter for a coloured cell and "#" for a gray one
---@field piece luamino.FumenPieceView? it is not part of `board`
---@field lock boolean whether the piece locks, and full rows clear, before the next page
---@field comment string on one line
---@field queue string[] the pieces of the page's quiz, or else those that this page and the later ones place
---@field hold string? the piece that the quiz has in hold

--- The global table `luamino`.
---@class luamino.Library
---@field cell fun(style: luamino.Style): integer returns the cell value for cells with this style. From then on, boards written as text can use the style's letter
---@field style fun(value: integer?): luamino.Style? returns the style of a cell value, or nil for an empty cell
---@field shader fun(source: string): luamino.Shader returns a shader for `canvas:shader`. Call it once, as the script loads
---@field polyominoes fun(size: integer): luamino.PieceDefinition[] returns every piece of `size` connected cells, for a size from 1 to 7. Mirror images count as different pieces
---@field fumen fun(text: string): luamino.FumenPageView[] returns the pages of a fumen, or of a link to one. It is an error if the fumen is damaged, or has over 64 KB or 1,000 pages
--- Makes an empty bitboard of that size, or one with the filled cells of a board.
---@field bitboard fun(board_or_width: luamino.Board|integer, rows?: integer): luamino.Bitboard
---@field hash fun(bytes: string): integer returns the 64-bit FNV-1a hash of a string
luamino = {}

--- Names an image or a sound beside the script. It is an error if there is no such file.
---@param path string
---@return string
function asset(path) end
