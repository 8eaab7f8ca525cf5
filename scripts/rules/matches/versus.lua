local guideline = require("../scoring/shared/guideline_tables")

local MINUTE = 60 * 60

---@type luamino.Match
return {
  kind = "match",
  title = "Versus",
  description = "Guideline attack. What you do not cancel rises with your next lock.",
  order = 1,

  rounds = 2,
  -- With no `attack` of its own, a match sends `clear.attack`. This is what that holds unless the
  -- scoring or the mode changes it.
  base_attack = guideline.attack,
  garbage = { cancel = true, delay = 30 },

  -- After three minutes attacks grow, so that a round between equals still ends.
  multiplier = function(match)
    return 1 + math.max(0, match.time - 3 * MINUTE) / (2 * MINUTE)
  end,
}
