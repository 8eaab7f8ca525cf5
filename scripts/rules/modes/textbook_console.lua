-- Made for a terminal: luamino play textbook_console --terminal

--- A piece that has touched down is done, even if a key comes at that very instant.
---@type luamino.Step
local function only_in_the_air(game, inherited, ...)
  return game:can_move("down") and inherited(game, ...)
end

---@type luamino.Mode
return {
  kind = "mode",
  title = "Console",
  description = "Space turns, and a piece locks the moment it lands.",
  group = "Textbook",
  variant_of = "textbook_matrix",
  order = 4,
  extends = require("shared/textbook"),

  ranks = { 1000, 2500, 5000, 10000, 20000 },
  rotation = "table",
  timing = { lock = 0 },
  actions = { cw = { keys = { "space" } }, ccw = false, hard = { keys = { "up" } } },
  steps = { shift = only_in_the_air, turn = only_in_the_air },
}
