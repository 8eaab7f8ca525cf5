-- As match.lua, with two players in one well.
local answer = require("in_mod").answer

return {
  kind = "match",
  extends = "match",
  wells = { 1, 1, 3 },
  targeting = false,
  garbage = { holes = false, cap = 2, blocking = true },
  target = function(player, match)
    return answer(match.players[player.number == 3 and 1 or 3])(player)
  end,
}
