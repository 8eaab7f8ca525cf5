---@meta _
--- What a script can return. Times are in frames. In a definition that `extends` another, nested
--- settings merge, lists replace, and `false` removes what was inherited.

--- A number, or a function of the game that gives one. The function is called at each spawn, lock
--- and change of level, and by `game:retune`.
---@alias luamino.Tunable number|false|(fun(game: luamino.Game): number)

--- The fields that every kind of definition may have.
---@class luamino.Definition
---@field title? string the name that players see; by default the id
---@field description? string one line for the menu
---@field author? string
---@field version? string|number
---@field requires? string the oldest version of Luamino that it works with, such as "0.1"
---@field extends? string|table a definition of the same kind to start from: an id, a path or a table
---@field group? string the heading that it goes under in the menu
---@field order? number its place under that heading; lower numbers come first
---@field translations? table<string, table<string, string>> for each language, a table from English text to its translation
---@field tests? luamino.ModTest[] games that `luamino check` runs. A match, bot, theme or screen cannot have them

--- A short game whose result `luamino check` compares with the expected one.
---@class luamino.ModTest
---@field name? string
---@field mode? string the mode to play in, for a definition that is not one
---@field seed? integer the game's seed; default 1
---@field options? table<string, luamino.OptionValue>
---@field board? string[] the stack to start with, as rows from the top
---@field queue? string[] pieces to deal first
---@field inputs? string actions to tap one after another, such as "left cw hard"
---@field frames? integer how long to play; by default, until after the last input
---@field expect? luamino.Expectation

--- The result that a test expects. Only the fields that you give are compared.
---@class luamino.Expectation
---@field board? string[] the stack, as rows from the top. Any character but "." matches any filled cell
---@field status? "playing"|"won"|"lost"
---@field score? number
---@field lines? integer
---@field level? integer
---@field pieces? integer
---@field fields? table<string, number|string> the values of fields beside the board

--- A hook is a function that the game calls when something has happened. Hooks that are inherited
--- through `extends` run first.
---@class luamino.ModeHooks
---@field on_start? false|fun(game: luamino.Game) the game is starting, and no piece has been dealt yet
---@field on_deal? false|fun(game: luamino.Game, piece: luamino.Piece) a piece has been made for the queue
---@field on_spawn? false|fun(game: luamino.Game, piece: luamino.Piece) a piece has entered the board
---@field on_shift? false|fun(game: luamino.Game, columns: integer) the piece has moved sideways. `columns` is negative for a move to the left
---@field on_turn? false|fun(game: luamino.Game, turn: luamino.TurnMade) the piece has turned
---@field on_drop? false|fun(game: luamino.Game, rows: integer, kind: luamino.DropKind) the player has dropped the piece. It is not called for gravity
---@field on_hold? false|fun(game: luamino.Game, piece: luamino.Piece) this piece has been put in hold
---@field on_lock? false|fun(game: luamino.Game, lock: luamino.Lock) a piece has locked. Any full rows are still on the board
---@field on_clear? false|fun(game: luamino.Game, clear: luamino.Clear) rows have been cleared, and are no longer on the board
---@field on_level? false|fun(game: luamino.Game, level: integer) the level has changed
---@field on_press? false|fun(game: luamino.Game, action: string) an action has been pressed, and has already had its usual effect
---@field on_release? false|fun(game: luamino.Game, action: string) an action has been released
---@field on_frame? false|fun(game: luamino.Game) a frame is ending
---@field on_beat? false|fun(game: luamino.Game, beat: integer) on each beat of the `tempo`. The first is number 0, at time 0
---@field on_finish? false|fun(game: luamino.Game, status: "won"|"lost") the game has ended
---@field on_draw? false|fun(game: luamino.Game, canvas: luamino.Canvas) the game is being drawn. Any change that this hook makes to the game is undone

--- Replaces the game's method of the same name. It gets the game, the step that it replaces, and
--- the method's arguments; `inherited(game, ...)` does what would have been done.
---@alias luamino.Step false|fun(game: luamino.Game, inherited: function, ...): any

---@alias luamino.StepName "deal"|"spawn"|"prepare"|"press"|"release"|"update"|"shift"|"turn"|"fall"|"hold"|"lock"|"spin"|"resolve"|"clear"|"award"|"finish"|"pop"|"receive"

---@class luamino.BoardSize
---@field width? integer the number of columns, from 4 to 64; default 10
---@field height? integer the number of visible rows, from 4 to 128; default 20
---@field hidden? integer the number of rows above the visible ones; default 20, or fewer if the total would pass 128

--- The game is won as soon as any of these is reached.
---@class luamino.Goal
---@field lines? luamino.Tunable
---@field score? luamino.Tunable
---@field pieces? luamino.Tunable
---@field level? luamino.Tunable
---@field frames? luamino.Tunable

---@class luamino.Levels
---@field first? integer the level at the start; default 1
---@field lines? integer|false the level rises each time this many lines are cleared; by default it never rises
---@field last? integer|false the highest level that clearing lines can reach
---@field announce? integer the player is told of a new level only once in this many levels; default 1

--- Where a piece enters the board. Its box is centred from left to right.
---@class luamino.Spawn
---@field align? "bottom"|"top" "bottom" stands the piece just above the visible rows, and "top" hangs it just inside them; default "bottom"
---@field row? integer how many rows higher than that it enters; default 0
---@field drop? integer how many rows it falls as soon as it has entered; default 1

--- Which placements count as spins.
---@class luamino.Spins
---@field corners? boolean whether a T earns a spin by having filled cells at its corners; default true
---@field immobile? luamino.Spin the spin that a piece earns if it turns into a place from which it cannot move. A T earns at most "mini" this way; default "none"

--- The position in which the game starts.
---@class luamino.Start
---@field board? string[] the stack, as rows from the top with "." for an empty cell. A cell written as a piece's name gets its colour
---@field queue? string[] pieces to deal first
---@field hold? string the piece that starts in hold

--- The game's delays, in frames.
---@class luamino.Timing
---@field rate? number frames per second; default 60
---@field entry? luamino.Tunable the entry delay, which is the wait before each piece enters; default 0
---@field clear? luamino.Tunable the clear delay, which is an extra wait after lines are cleared; default 0
---@field lock? luamino.Tunable the lock delay, which is how long a piece may rest before it locks, or math.huge for ever; default 30
---@field reset? luamino.LockReset what restarts the lock delay; default "move"
---@field resets? luamino.Tunable how many moves may restart the lock delay, or false for no limit. The count starts again when the piece reaches a new lowest row; default 15
---@field sampled? boolean if true, the engine has no auto-repeat, gravity or lock delay, and your step `update` moves the piece once a frame

--- How the keys respond. The player's own settings replace these, unless `fixed` is true.
---@class luamino.Handling
---@field fixed? boolean if true, every player must use these values
---@field das? luamino.Tunable delayed auto shift: the frames from pressing a direction until it first repeats; default 10
---@field arr? luamino.Tunable auto-repeat rate: the frames between repeats, or 0 to slide all the way at once; default 2
---@field sdf? luamino.Tunable soft drop factor: the speed of a soft drop as a multiple of gravity, or math.huge; default 20
---@field dcd? luamino.Tunable DAS cut delay: the frames for which repeats pause after a piece turns or enters; default 0
---@field drop_guard? luamino.Tunable the frames for which a hard drop is ignored after a piece has locked by itself; default 1
---@field keep_charge? boolean if both directions are held and the later is released, whether the other repeats without waiting for `das` again; default true
---@field initial_turn? boolean whether a turn key that is already down turns a piece as it enters; default true
---@field initial_hold? boolean whether a hold key that is already down holds a piece as it enters; default true

--- Makes cells clear by matching, in place of full rows. See docs/modding/colour-games.md.
---@class luamino.Matching
---@field find? fun(game: luamino.Game, board: luamino.Board): luamino.Point[][]?, luamino.CellList? called whenever the board has come to rest. With a `cursor` it is called in every frame, and `board` has only the cells that are at rest. It returns the groups that pop, and perhaps other cells that go with them
---@field fall? luamino.Falling|"none" how loose cells fall. With "linked", the cells of a piece are linked as it locks; default "singly"
---@field fixed? integer[] the values of cells that never fall
---@field flash? luamino.Tunable the frames for which cells flash before they pop; default 20
---@field pause? luamino.Tunable the frames from a pop until cells fall; default 8
---@field row_time? luamino.Tunable the frames that loose cells take to fall one row, or 0 to land at once; default 2
---@field during_play? boolean if true, the next piece does not wait: cells fall and pop while it is played, and can match before they are at rest

--- A box that the player moves over the stack, in place of falling pieces. See docs/modding/cursor-games.md.
---@class luamino.Cursor
---@field width? integer default 1
---@field height? integer default 1
---@field bottom? integer the lowest row that it can reach; default 0

--- The values that are dealt into pieces, in place of their own colours.
---@class luamino.Colors
---@field cells? (integer|integer[])[] values, as from `luamino.cell`. An inner list holds the shades of one colour, of which each cell gets one at random
---@field count? luamino.Tunable deal only the first so many; by default all
---@field per? "cell"|"piece" whether a value is dealt for each cell, or one for the whole piece; default "cell"
---@field randomizer? string|luamino.Randomizer|table it is given the names "1", "2" and so on; default "uniform"

--- A choice that the menu and `--option` offer. Its value is in `game.options`.
---@class luamino.Option
---@field title? string
---@field setting? string a setting that the option controls, such as "goal.lines". The setting's own value is then the option's default
---@field default? luamino.OptionValue
---@field choices? luamino.OptionValue[] the values that the player can choose from
---@field min? integer the lowest value. Give `min` and `max` instead of `choices` to offer a range
---@field max? integer
---@field order? number

--- Something that the player can press.
---@class luamino.Action
---@field title? string
---@field keys? string[] its default keys, named by their place on a US keyboard, such as "v", "1", "space" or "left_shift". "escape" is not allowed. Any other action that has one of these keys loses it

--- A figure that is shown beside the board.
---@class luamino.Field
---@field title? string
---@field value? fun(game: luamino.Game): number|string returns the value to show. It is not needed if the field is named after one of the game's counters, such as `pieces`
---@field format? "number"|"time"|"meter"|"text" how the value is shown. For "time", the value is in frames
---@field max? luamino.Tunable a goal to show with the value, or the value at which a meter is full
---@field grades? string[] for a field of text that the mode is ranked by: all of its values, from worst to best
---@field lowest? boolean for a field that the mode is ranked by: the lowest value is the best, and only a game that is won counts
---@field order? number its place among the fields. "score", "level", "lines" and "time" have 1 to 4, and others have 100 by default

--- The settings of a mode or a modifier.
---@class luamino.ModeSettings: luamino.Definition, luamino.ModeHooks
---@field pieces? string|luamino.Pieces|luamino.PieceDefinition[]|table the piece set, or just its list of pieces; default "tetrominoes"
---@field rotation? string|luamino.Rotation|table the rotation system; default "srs"
---@field randomizer? string|luamino.Randomizer|table the rule that chooses the order of the pieces; default "bag"
---@field scoring? string|luamino.Scoring|table|false what keeps the score; default "guideline"
---@field board? luamino.BoardSize|false
---@field goal? luamino.Goal|false
---@field levels? luamino.Levels|false
---@field gravity? luamino.Tunable how fast pieces fall, in rows per frame. At 0 they float, and at 20 they land at once; default 1/60
---@field timing? luamino.Timing|false
---@field handling? luamino.Handling|false
---@field spawn? luamino.Spawn|false
---@field spins? luamino.Spins|false
---@field start? luamino.Start|false
---@field matching? luamino.Matching|false
---@field colors? luamino.Colors|false
---@field cursor? luamino.Cursor|false
---@field attack_per_row? integer how many units of this mode's attack are worth a row of garbage, from 1 to 64. It sends and receives in those units; default 1
---@field scale? integer enlarges the pieces, so that each of their cells is this many cells wide and high, from 1 to 4; default 1
---@field stride? integer|false how many columns one shift moves, from 1 to 4; by default the same as `scale`
---@field hold? boolean whether there is a hold; default true
---@field ghost? boolean|fun(game: luamino.Game): boolean whether the landing place is shown; default true
---@field previews? luamino.Tunable pieces shown in the queue, 0 to 16; default 5
---@field lookahead? integer how many pieces to keep in `game.queue`, if you need more than are shown; default 0
---@field block_out? boolean whether the game is lost when a piece has no room to enter; default true
---@field clutch? boolean whether a piece that clears a row is spared a lock-out; default false
---@field lock_out? boolean whether the game is lost when a piece locks wholly above the visible rows; default true
---@field solver? boolean whether the solver is offered; by default, only if a trial shows that it would be right. See docs/reference/search.md
---@field evaluate? (fun(game: luamino.Game): number)|false how good a position is, for the bot `general`; higher is better
---@field moves? (fun(game: luamino.Game): luamino.OfferedMove[]?, number?)|false the moves that the bot `general` chooses from, in place of dropping a piece. It may also return the frames after which each is judged, by default 30
---@field bot? "beam"|"general"|false the bot that gives hints and is the default opponent; by default `beam`, if a trial shows that full rows clear as it assumes
---@field finesse? boolean whether finesse faults are counted; by default, only if a trial shows that the count would be right
---@field stack_opacity? luamino.Tunable how visible the stack is, from 0 for hidden to 1; default 1
---@field music? string|false the id of a piece of music, an `asset` to loop, or false for no music; by default the theme's music
---@field tempo? luamino.Tunable|false beats a minute, from 20 to 600. It gives the game a beat, and the music then follows the game's time
---@field rank? "score"|"time"|"none"|string what makes a personal best: the highest score, the shortest time, nothing, or the name of one of the mode's `fields`; default "score"
---@field headline? string|false the name of the field that the results show in large type; by default what the mode is ranked by
---@field vars? table<string, any>|false the initial contents of `game.vars`
---@field options? table<string, luamino.Option|false>|false choices for the player, by name
---@field progress? table<string, luamino.OptionValue> the values to keep from one game to the next, each with its initial value
---@field actions? table<string, luamino.Action|boolean>|false what the player can press, by name; by default left, right, soft, hard, sonic, cw, ccw, flip and hold
---@field scene? string|false the scene that shows the game, unless the player has chosen another; default "default"
---@field scene_data? false|fun(game: luamino.Game): table? returns plain data, which the scene reads as `view.scene_data`. It is called for each drawn frame, and cannot change the game
---@field results? table<string, luamino.Field|boolean>|false more figures for the results, by name. They are written like `fields`, but shown only once the game is over
---@field fields? table<string, luamino.Field|boolean>|false the figures beside the board, by name; by default score, level, lines and time
---@field steps? table<luamino.StepName, luamino.Step>|false replacements for the methods of the game that are marked "Step"

--- A game to play.
---@class luamino.Mode: luamino.ModeSettings
---@field kind "mode"
---@field match? string the id of a match, for a mode that is meant for several players. The menu plays it in that match, and asks who else plays. It is not inherited
---@field variant_of? string the id of another mode. The menu offers this one on that mode's card, and not in the list. It is not inherited
---@field family? string what the menu's list calls a mode together with its variants; by default the mode's title
---@field ranks? table five thresholds, easiest first, in what the mode is ranked by. Times are in seconds. They hold for the default options; a key such as `["lines=20"]` gives five for others. They are not inherited
---@field rank_unfinished? boolean lets a game that the player leaves be a personal best, for a mode that has no end. It is not inherited
---@field with? (string|luamino.Modifier|table)[]|false modifiers to apply, in order. A later one overrides an earlier one

--- Settings and hooks that can be added to any mode.
---@class luamino.Modifier: luamino.ModeSettings
---@field kind? "modifier" not needed where it is written in place

--- Hooks that keep the score. They run before the mode's.
---@class luamino.Scoring: luamino.Definition, luamino.ModeHooks
---@field kind? "scoring" not needed where it is written in place

--- Chooses the order of the pieces.
---@class luamino.Randomizer: luamino.Definition
---@field kind? "randomizer" not needed where it is written in place
---@field new? fun(pieces: string[], random: luamino.Random, game: luamino.Game): fun(): string called when a game starts. It returns a function that gives the name of the next piece each time it is called. `pieces` lists each name as many times as that piece's weight

--- A shape, in one of three forms: a list of rows from the top with "." for a gap, such as { "#.",
--- "##" }; one string with "/" between the rows, such as "#./##"; or a list of points.
---@alias luamino.Picture string[]|string|luamino.Point[]

--- A shape and how it turns. It turns about the centre of its box, unless you give `pivot` or
--- `states`.
---@class luamino.ShapeDefinition
---@field shape? luamino.Picture the piece's cells, at most 16 by 16
---@field pivot? [number, number] the point that it turns about, counted from the bottom left cell. Halves, as in { 0.5, 0.5 }, mean a corner between cells
---@field states? luamino.Picture[] a picture of each state in clockwise order, instead of `shape`. There may be up to 8

--- One piece of a set.
---@class luamino.PieceDefinition: luamino.ShapeDefinition
---@field name string the piece's name. Its first letter stands for the piece in boards that are written as text
---@field color? luamino.Color
---@field colors? table<string, luamino.Color> colours for single cells, by the character that each is drawn with
---@field cells? table<string, integer> values from `luamino.cell` for single cells, by the character that each is drawn with. The setting `colors` leaves these cells alone
---@field weight? integer how many copies of it a bag holds, from 0 to 100; default 1
---@field entry? luamino.Point how far from the usual place it enters

--- A piece set. Its hooks run before those of the rotation system, the scoring and the mode.
---@class luamino.Pieces: luamino.Definition, luamino.ModeHooks
---@field kind? "pieces" not needed where it is written in place
---@field pieces? luamino.PieceDefinition[]

--- A list of offsets to try for every turn. It may also, or instead, have lists for single turns,
--- under keys such as "0>1". Or it is text with a turn to a line, as `0->R (0, 0) (-1, 0)`. Or it is
--- `{ mirror = TABLE }`, for the mirror image of another table.
---@alias luamino.KickTable table<integer|string, luamino.Point|luamino.Point[]|false>|string|{ mirror: luamino.KickTable }

--- A rotation system. Its hooks run before the scoring's.
---@class luamino.Rotation: luamino.Definition, luamino.ModeHooks
---@field kind? "rotation" not needed where it is written in place
---@field shapes? table<string, luamino.ShapeDefinition|false> how pieces turn. Each entry applies to every piece that has the same cells
---@field kicks? table<string, luamino.KickTable|false> the kick tables. Each key is a piece's name, a standard shape such as "T", several of those as "JLSTZ" or "F E", or "default"
---@field round? "left"|"right" which way a piece moves when its box cannot be centred exactly; default "left"
---@field half_turn? boolean whether the action `flip` makes a half turn; default true
---@field full_spin_kick? integer|false a quarter turn that uses the kick with this number earns a full spin instead of a mini. If the number is inherited, it means the same offsets as in the inherited lists, wherever your own lists have them
---@field allow_kick? false|fun(board: luamino.Board, piece: luamino.Piece, to: integer, dx: integer, dy: integer): boolean called for each kick that fits. Return true to take the kick, or false to refuse it. It must not change anything
---@field steer_kicks? false|fun(game: luamino.Game, kicks: luamino.Point[], to: integer): luamino.Point[]? called before each turn in a game, with the kicks of that turn. Return up to 64 kicks to try in their place, or nothing to keep them. It must not change anything. Bots and the solver do not call it
