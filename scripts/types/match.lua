---@meta _
--- Matches of several boards; see docs/play/versus.md. Times are in frames.

--- How attacks become rows. A default follows its field's semicolon.
---@class luamino.GarbageRules
---@field cancel? boolean an attack first removes the sender's waiting rows; true
---@field delay? number the time before received rows may rise; 0
---@field cap? integer|false the most rows that rise after one lock; no limit
---@field blocking? boolean no rows rise after a lock that cleared; false
---@field holes? false|fun(lines: integer, width: integer, random: luamino.Random, player: luamino.Player): integer[] the gap of each row of an attack, in the order in which they rise; one random column

--- The rules between the boards. Each board plays the mode that the player chose.
---@class luamino.Match: luamino.Definition
---@field kind "match"
---@field players? integer 2 to 8; 2
---@field rounds? integer the wins that take the match; 2
---@field pause? number the time between rounds; 180
---@field same_pieces? boolean every board has the same seed; true
---@field with? (string|luamino.ModeSettings)[]|false modifiers for every board
---@field base_attack? false|fun(clear: luamino.Clear): number what `clear.attack` holds before the scoring and the mode see the clear; 0
---@field attack? false|fun(clear: luamino.Clear, player: luamino.Player, match: luamino.Contest): number|number[] the rows that a clear sends, in one attack or several; `clear.attack`
---@field multiplier? number|false|fun(match: luamino.Contest): number scales each attack before it is rounded down; 1
---@field target? false|fun(player: luamino.Player, match: luamino.Contest): luamino.Player? who gets an attack; the next who is still playing
---@field garbage? luamino.GarbageRules|false
---@field on_round? false|fun(match: luamino.Contest) the boards are set, and no piece has entered

--- A match in play. Read only, but for `vars`.
---@class luamino.Contest
---@field players luamino.Player[]
---@field round integer from 1
---@field time number since the round began
---@field vars table for the mod's own use; it lasts for the whole match

--- One side of a match. Read only, but for `vars`.
---@class luamino.Player
---@field number integer from 1
---@field wins integer
---@field game luamino.Game that of this round
---@field incoming { holes: integer[], time: number }[] waiting attacks, oldest first, each with the time from which it may rise
---@field vars table for the mod's own use; each round starts with an empty one

--- Who plays a board, in a `luamino.Setup`.
---@class luamino.Entrant
---@field name? string
---@field handling? luamino.Handling in place of the setup's

---@class luamino.MatchInfo
---@field id string
---@field players integer
---@field rounds integer

---@class luamino.Standing
---@field name string?
---@field view luamino.View? nil for player 1, whose view is the one that holds this
---@field wins integer
---@field incoming integer rows that wait
---@field ready integer those of them that the next lock may raise
---@field sent integer rows of attack in the whole match, cancelling included
---@field outcome ("won"|"lost"|"draw")? of this round, once it is over

--- A match's view is player 1's, with this as its `match`. Its `status` is the match's.
--- Player 1's events come as they are, and others' as `{ type = "opponent", player, event }`.
---@class luamino.MatchView
---@field round integer
---@field starts_in integer ticks until the round begins, or 0
---@field winner integer? once the match is over, unless it is a draw
---@field players luamino.Standing[]
