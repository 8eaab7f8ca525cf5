local combo_attack = require("combo_attack")

-- A chain that ends at this back-to-back count or more releases as many rows.
local CHARGED = 4

---@type luamino.Match
return {
  kind = "match",
  title = "Surge",
  description = "Any piece can spin. A long back-to-back chain strikes when you break it.",
  order = 3,
  extends = "chains",

  with = { { rotation = "srs_plus", spins = { immobile = "mini" } } },

  attack = function(clear, player)
    local count, broken = combo_attack.chain(clear, player)
    local rows = combo_attack.rows(clear, count >= 1 and 1 or 0)
    if broken < CHARGED then return rows end
    local third = math.floor(broken / 3 + 0.5)
    return { third, third, broken - 2 * third, rows }
  end,
}
