---@meta _
--- Matches of several boards; see docs/play/versus.md. Times are in frames.

--- How attacks become rows of garbage.
---@class luamino.GarbageRules
---@field cancel? boolean whether an attack is first used to cancel rows that are waiting for the sender; default true
---@field delay? number how many frames received rows wait before they may rise; default 0
---@field cap? integer|false the most rows that can rise after one lock; by default there is no limit
---@field blocking? boolean if true, no rows rise after a lock that cleared lines; default false
---@field holes? false|fun(lines: integer, width: integer, random: luamino.Random, player: luamino.Player): integer[] returns the column of the gap in each row of an attack, in the order in which the rows rise; by default all have the same random column

--- The rules by which several boards play against each other. Each board plays the mode that the
--- player chose.
---@class luamino.Match: luamino.Definition
---@field kind "match"
---@field players? integer the number of boards, from 2 to 16; by default as many as `wells` has, or 2
---@field wells? integer[]|false the well of each player. Those with the same number play on one board, and win or lose together; by default each has their own
---@field rounds? integer how many rounds a player must win to win the match; default 2
---@field pause? number the frames between rounds; default 180
---@field same_pieces? boolean whether every board has the same seed; default true
---@field with? (string|luamino.ModeSettings)[]|false modifiers for every board
---@field base_attack? false|fun(clear: luamino.Clear): number returns the value that `clear.attack` starts with, before the scoring and the mode see the clear; default 0
---@field attack? false|fun(clear: luamino.Clear, player: luamino.Player, match: luamino.Contest): number|number[] returns the rows that a clear sends, or a list to send several attacks; default `clear.attack`
---@field multiplier? number|false|fun(match: luamino.Contest): number each attack is multiplied by this, and then rounded down; default 1
---@field target? false|fun(player: luamino.Player, match: luamino.Contest): luamino.Player? returns the player who receives this player's attack; by default the next one who is still playing
---@field garbage? luamino.GarbageRules|false
---@field scene? string|false the scene that shows the match, in place of the mode's
---@field scene_data? false|fun(match: luamino.Contest): table? returns plain data, which the scene reads as `scene.match.scene_data`. It cannot change the match
---@field on_round? false|fun(match: luamino.Contest) called when a round starts, once the boards are ready and before any piece enters

--- A match that is being played. Scripts may change only `vars`.
---@class luamino.Contest
---@field players luamino.Player[]
---@field round integer from 1
---@field time number the frames since the round began
---@field vars table for the mod's own use; it lasts for the whole match

--- One side of a match. Scripts may change only `vars`.
---@class luamino.Player
---@field number integer from 1
---@field wins integer
---@field game luamino.Game this player's game in the current round
---@field incoming { holes: integer[], time: number }[] waiting attacks, oldest first, each with the time from which it may rise
---@field vars table for the mod's own use; each round starts with an empty one

--- Who plays a board, in a `luamino.Setup`.
---@class luamino.Entrant
---@field name? string
---@field mode? string in place of the setup's, whose options, modifiers and position then do not apply to this board
---@field handling? luamino.Handling in place of the setup's
---@field handicap? luamino.Handicap

--- Evens out a match between players of different strength.
---@class luamino.Handicap
---@field attack? integer the percentage of their attack that this player sends; default 100
---@field rows? integer rows of garbage that wait for this player when a round starts; default 0

---@class luamino.MatchInfo
---@field id string
---@field title string? internal
---@field mode_title string? internal: that of player 1's mode
---@field players integer
---@field rounds integer
---@field wells integer[]? if the match has `wells`, the number of the first player in each player's well
---@field is_usual boolean? internal: whether it is the one that the mode names
---@field is_coop boolean? whether all play in one well
---@field boards table<integer, { title: string, actions: luamino.ActionInfo[], sampled: boolean, width: integer?, rows: integer? }>? internal: those whose mode is not player 1's

--- An attack that has yet to rise.
---@class luamino.WaitingAttack
---@field rows number
---@field ready_at number? the board's `time` from which it may rise; nil while the sender's chain goes on
---@field delay number the frames that it waits in all

---@class luamino.Standing
---@field name string?
---@field view luamino.View? nil for the player in the seat, whose view is the one that holds this
---@field wins integer
---@field incoming integer rows that wait
---@field ready integer those of them that the next lock may raise
---@field attacks luamino.WaitingAttack[]? the oldest 12 of those that wait
---@field sent integer rows of attack in the whole match, cancelling included
---@field outcome ("won"|"lost"|"draw")? of this round, once it is over

--- A match's view is that of the player in the seat, with this as its `match`. Its `status` is the
--- match's. That player's events come as they are, and others' as
--- `{ type = "opponent", player, event }`.
---@class luamino.MatchView
---@field seat integer? the player from whose side the match is seen; if it is nil, player 1
---@field round integer
---@field starts_in integer ticks until the round begins, or 0
---@field winner integer? once the match is over, unless it is a draw
---@field scene_data table? a copy of what the match's `scene_data` returns
---@field players luamino.Standing[]
