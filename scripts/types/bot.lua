---@meta _
--- Bots; see docs/modding/bots.md.

--- A computer player. See docs/modding/bots.md.
---@class luamino.Bot: luamino.Definition
---@field kind "bot"
---@field think? fun(view: luamino.BotView, bot: luamino.BotState): luamino.BotMove|luamino.BotMove[]|nil returns one of `view.moves`, or a list of them with the best first. One of `bot:plays()` may stand for a move
---@field pick? fun(view: { bitboard: luamino.Bitboard, height: integer }, bot: luamino.BotState): luamino.BotPlay? called in place of `think` in a game that has `moves`, or no falling piece. It returns one of `bot:plays()`
---@field speed? number pieces per second, unless the player chooses another speed; default 3
---@field nodes? integer how many nodes it may `spend` on each piece, unless the player chooses another number; default 10000
---@field options? table<string, luamino.Option|false>|false more options, written like a mode's, except that they cannot have a `setting`

--- The bot itself. It lasts for one game or match.
---@class luamino.BotState
---@field options table<string, any>
---@field random luamino.Random its own stream of the game's seed, which `math.random` also uses
---@field nodes integer what is left to spend on this piece
---@field vars table for the bot's own use
local BotState = {}

--- Counts work, by custom a node for each placement that is judged. In a window, thinking pauses
--- here to let a frame be drawn. To go on spending far past the budget is an error.
---@param nodes integer
---@return boolean within whether any of the budget is left
function BotState:spend(nodes) end

--- Tries every way to turn, shift and drop the piece, and the one that hold would bring, under the
--- mode's own rules. The real game does not change. Each play spends one node.
--- In `pick`, it tries the moves that the mode offers.
---@param after? luamino.BotPlay a play of this turn, to try the piece that follows it instead
---@return luamino.BotPlay[]
function BotState:plays(after) end

--- A move that a mode offers: the actions to tap in turn, with a number for so many frames of waiting.
---@alias luamino.OfferedMove (string|number)[]

--- A move that has been tried, and the game as it is when the next piece enters.
---@class luamino.BotPlay
---@field actions string[] what is tapped before the drop. In `pick`, it is the offered move, with its waits
---@field status "playing"|"won"|"lost"
---@field score number what this play adds to the score
---@field lines integer the lines that it clears
---@field attack number what it adds to the attack
---@field row integer the lowest row of the piece as it locks
---@field values integer[][] the stack: the value at x, y is `values[y + 1][x + 1]`, and 0 if empty
---@field bitboard luamino.Bitboard the stack
---@field evaluation number? what the mode's `evaluate` returns, if it has one

--- A place where the active piece can lock, or the piece that hold would bring.
---@class luamino.BotMove
---@field name string of the piece
---@field mover luamino.Mover
---@field placement luamino.Placement
---@field hold boolean whether it starts with a hold

--- What a bot knows of the game, which is what a player could see. A bot may change it without
--- affecting the game.
---@class luamino.BotView
---@field bitboard luamino.Bitboard the stack
---@field height integer the number of visible rows
---@field moves luamino.BotMove[] the moves to choose from. There is always at least one
---@field piece string the name of the active piece
---@field hold string? the name of the held piece
---@field has_hold boolean whether the mode has a hold at all
---@field next string[] the names of the coming pieces that a player would see
---@field movers table<string, luamino.Mover> the mover of each piece of the set, by name
---@field standard table<string, string?> which of I, J, L, O, S, T and Z each piece is
---@field search luamino.SearchOptions how pieces can move at this gravity, for `mover:placements`
---@field spins boolean whether the mode recognizes spins
---@field combo integer the current combo, or -1 if the last piece cleared nothing
---@field back_to_back boolean
---@field incoming integer? waiting rows of garbage; nil outside a match

--- `luamino.BotView` as the plain data that leaves the game's rules state.
---@class luamino.Observation
---@field rules string changes when the pieces or the board's size do
---@field rows integer[] as bits
---@field placements luamino.Placement[] of the active piece
---@field swapped { name: string, placements: luamino.Placement[] }? what a hold would bring
---@field instant boolean
---@field moves luamino.Move[]?
---@field height integer
---@field piece string
---@field hold string?
---@field has_hold boolean
---@field next string[]
---@field spins boolean
---@field combo integer
---@field back_to_back boolean
---@field incoming integer?
---@field dealt integer how many pieces have been seen, the last of `next` included
---@field gravity number
---@field lock number the lock delay, in frames

---@class luamino.SearchPiece
---@field name string
---@field standard string? which of I, J, L, O, S, T and Z it is
---@field states luamino.Point[][]
---@field rules luamino.MoverRules without a shape

---@class luamino.SearchRules
---@field width integer
---@field height integer
---@field rows integer[] of the stack, as bits, from the bottom
---@field pieces luamino.SearchPiece[]
---@field scripted boolean whether kick tables and single steps do not tell how the pieces move

---@class luamino.BotRules: luamino.SearchRules
---@field randomizer string? its id, if it alone deals the pieces

--- A move as the host knows it: either a placement, or the actions to tap before the drop.
---@class luamino.Choice
---@field placement luamino.Placement?
---@field hold boolean?
---@field actions string[]?
---@field marks { [1]: integer, [2]: integer, [3]: integer? }[]? the cells that a hint points at, each with its style if it has one
