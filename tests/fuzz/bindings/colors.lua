-- As mode.lua, with cells that pop. Anything may be given as the groups.
local in_mod = require("in_mod")

-- luacheck: read globals luamino
local RED = luamino.cell({ color = "red", letter = "r", joins = "same" })
local BLUES =
  { luamino.cell({ color = "blue", joins = "piece" }), luamino.cell({ color = "cyan" }) }

return {
  kind = "mode",
  extends = "mode",
  colors = { cells = { RED, BLUES } },
  attack_per_row = 2,
  matching = {
    fall = "linked",
    find = function(game, board)
      local groups = board:groups({ min = 2 })
      return in_mod.answer(groups)(game), in_mod.answer(board:around(groups))(game)
    end,
  },
}
