local combo_attack = require("combo_attack")

---@type luamino.Match
return {
  kind = "match",
  title = "Chains",
  description = "Combos multiply attacks, and long back-to-back chains add ever more.",
  order = 2,
  extends = "versus",

  with = { { rotation = "srs_plus" } },
  garbage = { delay = 20, cap = 8, blocking = true },

  attack = function(clear, player)
    local count = combo_attack.chain(clear, player)
    local growth = math.log(1 + 0.8 * count)
    local bonus = count >= 1 and math.floor(1 + growth) or 0
    if count >= 2 then bonus = bonus + (1 + growth % 1) / 3 end
    return combo_attack.rows(clear, bonus)
  end,
}
