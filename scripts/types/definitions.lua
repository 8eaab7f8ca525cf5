---@meta _
--- What a script can return. Times are in frames. In a definition that `extends` another, nested
--- settings merge, lists replace, and `false` removes what was inherited.

--- A number, or a function of the game that gives one. The function is called at each spawn, lock
--- and change of level, and by `game:retune`.
---@alias luamino.Tunable number|false|(fun(game: luamino.Game): number)

--- What every kind of definition may have. Only `extends` brings anything from another.
---@class luamino.Definition
---@field title? string the name that players see; by default the id
---@field description? string one line for the menu
---@field author? string
---@field version? string|number
---@field requires? string the oldest version of Luamino that it works with, as "0.1"
---@field extends? string|table another of the same kind: an id, a path or a table
---@field group? string the heading that it goes under in the menu
---@field order? number its place under that heading
---@field translations? table<string, table<string, string>> by language, then by English text
---@field tests? luamino.ModTest[] run by `luamino check`; not for a match, bot, theme or screen

--- A short game with a known outcome.
---@class luamino.ModTest
---@field name? string
---@field mode? string the mode to play in, for a definition that is not one
---@field seed? integer 1, if left out
---@field options? table<string, luamino.OptionValue>
---@field board? string[] the first stack
---@field queue? string[] pieces to deal first
---@field inputs? string actions in turn, as "left cw hard"
---@field frames? integer how long to play; by default, until after the last input
---@field expect? luamino.Expectation

--- Only what is given is compared.
---@class luamino.Expectation
---@field board? string[] any character but "." stands for any filled cell
---@field status? "playing"|"won"|"lost"
---@field score? number
---@field lines? integer
---@field level? integer
---@field pieces? integer
---@field fields? table<string, number|string> the values of fields beside the board

--- Hooks are told what has happened. Each runs after those that it inherits.
---@class luamino.ModeHooks
---@field on_start? false|fun(game: luamino.Game) before any piece is dealt
---@field on_deal? false|fun(game: luamino.Game, piece: luamino.Piece) a piece has been made
---@field on_spawn? false|fun(game: luamino.Game, piece: luamino.Piece) it has entered
---@field on_shift? false|fun(game: luamino.Game, columns: integer) below 0 for left
---@field on_turn? false|fun(game: luamino.Game, turn: luamino.TurnMade)
---@field on_drop? false|fun(game: luamino.Game, rows: integer, kind: luamino.DropKind) by the player
---@field on_hold? false|fun(game: luamino.Game, piece: luamino.Piece) this piece is now held
---@field on_lock? false|fun(game: luamino.Game, lock: luamino.Lock) full rows are still there
---@field on_clear? false|fun(game: luamino.Game, clear: luamino.Clear) the rows are gone
---@field on_level? false|fun(game: luamino.Game, level: integer)
---@field on_press? false|fun(game: luamino.Game, action: string) after the action's own effect
---@field on_release? false|fun(game: luamino.Game, action: string)
---@field on_frame? false|fun(game: luamino.Game) at the end of every frame
---@field on_finish? false|fun(game: luamino.Game, status: "won"|"lost")
---@field on_draw? false|fun(game: luamino.Game, canvas: luamino.Canvas) its changes are undone

--- Replaces the game's method of the same name. It gets the game, the step that it replaces, and
--- the method's arguments; `inherited(game, ...)` does what would have been done.
---@alias luamino.Step false|fun(game: luamino.Game, inherited: function, ...): any

---@alias luamino.StepName "deal"|"spawn"|"prepare"|"press"|"release"|"update"|"shift"|"turn"|"fall"|"hold"|"lock"|"spin"|"resolve"|"clear"|"award"|"finish"

---@class luamino.BoardSize
---@field width? integer 4 to 64; 10
---@field height? integer the visible rows, 4 to 128; 20
---@field hidden? integer rows above those; 20, or as many as fit in 128

--- The game is won as soon as any of these is reached.
---@class luamino.Goal
---@field lines? luamino.Tunable
---@field score? luamino.Tunable
---@field pieces? luamino.Tunable
---@field level? luamino.Tunable
---@field frames? luamino.Tunable

---@class luamino.Levels
---@field first? integer the level at the start; 1
---@field lines? integer|false the level rises each time this many are cleared; never, by default
---@field last? integer|false lines raise it no further
---@field announce? integer the player is told of a new level once in this many; 1

--- Where a piece enters. Its box is centred.
---@class luamino.Spawn
---@field align? "bottom"|"top" it stands on the top of the visible rows, or hangs from it; "bottom"
---@field row? integer rows higher than that; 0
---@field drop? integer rows that it then falls at once; 1

---@class luamino.Spins
---@field corners? boolean judge a T by its corners; true
---@field immobile? luamino.Spin what a piece that cannot move earns, a T at most "mini"; "none"

--- The first position.
---@class luamino.Start
---@field board? string[] rows from the top, "." for empty; a piece's name gives its colour
---@field queue? string[] pieces to deal first
---@field hold? string

---@class luamino.Timing
---@field rate? number frames a second; 60
---@field entry? luamino.Tunable the wait before a piece enters; 0
---@field clear? luamino.Tunable the further wait after a clear; 0
---@field lock? luamino.Tunable how long a piece may rest, or math.huge; 30
---@field reset? luamino.LockReset what restarts that; "move"
---@field resets? luamino.Tunable moves that restart it for each lowest row, or false; 15
---@field sampled? boolean the engine moves nothing: the step `update` does, once a frame

--- The player's settings replace these, unless they are `fixed`.
---@class luamino.Handling
---@field fixed? boolean
---@field das? luamino.Tunable from a press to the first repeat; 10
---@field arr? luamino.Tunable between repeats, or 0 to slide at once; 2
---@field sdf? luamino.Tunable soft drop as a multiple of gravity, or math.huge; 20
---@field dcd? luamino.Tunable the pause in repeats after a turn or a spawn; 0
---@field drop_guard? luamino.Tunable no hard drop for this long after a piece locks by itself; 1
---@field keep_charge? boolean a direction that takes over again keeps its charge; true
---@field initial_turn? boolean a turn key acts on a piece as it enters; true
---@field initial_hold? boolean so does the hold key; true

--- A choice that the menu and `--option` offer. Its value is in `game.options`.
---@class luamino.Option
---@field title? string
---@field setting? string a setting that it sets, as "goal.lines"; that is also its default
---@field default? luamino.OptionValue
---@field choices? luamino.OptionValue[]
---@field min? integer with `max`, in place of `choices`
---@field max? integer
---@field order? number

--- Something that the player can press.
---@class luamino.Action
---@field title? string
---@field keys? string[] default keys, by US position: "v", "1", "space", "left_shift", but not "escape". They are taken from any other action that has them

--- A figure beside the board.
---@class luamino.Field
---@field title? string
---@field value? fun(game: luamino.Game): number|string not needed for one of the game's counters
---@field format? "number"|"time"|"meter"|"text" a time is in frames
---@field max? luamino.Tunable a goal, or a meter's full value
---@field order? number "score", "level", "lines" and "time" are 1 to 4; others 100

--- The settings of a mode or a modifier. A default follows its field's semicolon.
---@class luamino.ModeSettings: luamino.Definition, luamino.ModeHooks
---@field pieces? string|luamino.Pieces|luamino.PieceDefinition[]|table the piece set, or its list of pieces; "tetrominoes"
---@field rotation? string|luamino.Rotation|table the rotation system; "srs"
---@field randomizer? string|luamino.Randomizer|table what deals the pieces; "bag"
---@field scoring? string|luamino.Scoring|table|false what keeps the score; "guideline"
---@field board? luamino.BoardSize|false
---@field goal? luamino.Goal|false
---@field levels? luamino.Levels|false
---@field gravity? luamino.Tunable rows a frame: 0 floats, 20 is instant; 1/60
---@field timing? luamino.Timing|false
---@field handling? luamino.Handling|false
---@field spawn? luamino.Spawn|false
---@field spins? luamino.Spins|false
---@field start? luamino.Start|false
---@field scale? integer each cell of a piece covers this many each way, 1 to 4; 1
---@field stride? integer|false the columns that one shift moves, 1 to 4; as many as `scale`
---@field hold? boolean whether there is a hold; true
---@field ghost? boolean|fun(game: luamino.Game): boolean whether the landing place is shown; true
---@field previews? luamino.Tunable pieces shown in the queue, 0 to 16; 5
---@field lookahead? integer pieces kept in the queue, if that is more than are shown; 0
---@field block_out? boolean lose when a piece enters on the stack; true
---@field lock_out? boolean lose when one locks wholly above the visible rows; true
---@field solver? boolean whether the solver is offered; if a trial shows that it is right
---@field finesse? boolean whether finesse faults are counted; if a trial shows that they are right
---@field stack_opacity? luamino.Tunable 0 hides the stack; 1
---@field music? string|false an `asset` to loop, or false for none; the theme's
---@field rank? "score"|"time"|"none" what makes a record; "score"
---@field vars? table<string, any>|false the first contents of `game.vars`
---@field options? table<string, luamino.Option|false>|false choices for the player, by name
---@field progress? table<string, luamino.OptionValue> saved values, with their first values
---@field actions? table<string, luamino.Action|boolean>|false by name; left, right, soft, hard, sonic, cw, ccw, flip and hold
---@field fields? table<string, luamino.Field|boolean>|false figures beside the board, by name; score, level, lines and time
---@field steps? table<luamino.StepName, luamino.Step>|false replacements for the methods of the game that are marked "Step"

--- A game to play.
---@class luamino.Mode: luamino.ModeSettings
---@field kind "mode"
---@field with? (string|luamino.Modifier|table)[]|false modifiers, each laid over those before

--- Settings and hooks that stack on any mode.
---@class luamino.Modifier: luamino.ModeSettings
---@field kind? "modifier" not needed where it is written in place

--- Hooks that keep the score. They run before the mode's.
---@class luamino.Scoring: luamino.Definition, luamino.ModeHooks
---@field kind? "scoring" not needed where it is written in place

--- Chooses the pieces.
---@class luamino.Randomizer: luamino.Definition
---@field kind? "randomizer" not needed where it is written in place
---@field new? fun(pieces: string[], random: luamino.Random, game: luamino.Game): fun(): string gets each name as often as its weight, and returns the function that deals

--- Rows of text from the top with "." for a gap, one text with "/" between rows, or a list of cells.
---@alias luamino.Picture string[]|string|luamino.Point[]

--- A shape and how it turns: about its box's centre, unless `pivot` or `states` say otherwise.
---@class luamino.ShapeDefinition
---@field shape? luamino.Picture at most 16 by 16
---@field pivot? [number, number] from the bottom left cell; halves are corners
---@field states? luamino.Picture[] up to 8, clockwise, in place of `shape`

---@class luamino.PieceDefinition: luamino.ShapeDefinition
---@field name string its first letter stands for it in boards written as text
---@field color? luamino.Color
---@field colors? table<string, luamino.Color> for cells drawn with these characters
---@field weight? integer how many a bag holds, 0 to 100; 1
---@field entry? luamino.Point how far from the usual place it enters

--- A piece set.
---@class luamino.Pieces: luamino.Definition
---@field kind? "pieces" not needed where it is written in place
---@field pieces? luamino.PieceDefinition[]

--- Offsets for every turn, lists of them under keys such as "0>1", or both.
---@alias luamino.KickTable table<integer|string, luamino.Point|luamino.Point[]|false>

--- A rotation system. Its hooks run before the scoring's.
---@class luamino.Rotation: luamino.Definition, luamino.ModeHooks
---@field kind? "rotation" not needed where it is written in place
---@field shapes? table<string, luamino.ShapeDefinition|false> states for any piece with these cells
---@field kicks? table<string, luamino.KickTable|false> by piece, standard shape or "default"
---@field round? "left"|"right" for a box that cannot be centred; "left"
---@field half_turn? boolean whether `flip` does anything; true
---@field full_spin_kick? integer|false a quarter turn by the kick of this number makes a mini spin full. A system that inherits the number inherits those offsets, wherever its own lists have them
---@field allow_kick? false|fun(board: luamino.Board, piece: luamino.Piece, to: integer, dx: integer, dy: integer): boolean asked of each kick that fits; it must change nothing
