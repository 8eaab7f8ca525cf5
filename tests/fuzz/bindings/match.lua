-- Answers a match's questions with anything, and sets the fields of its players.
local in_mod = require("in_mod")

local answer = in_mod.answer

return {
  kind = "match",
  extends = "versus",
  pause = 2,
  garbage = {
    delay = 1,
    holes = function(rows, _, _, target)
      return answer({ ("\1"):rep(rows):byte(1, -1) })(target)
    end,
  },
  targeting = { a = { score = answer(1) }, b = { score = answer(2) } },
  base_attack = answer(2),
  attack = answer({ 2, 1 }),
  multiplier = answer(1),
  scene_data = answer({ a = 1 }),
  on_round = function(match)
    in_mod.start_match(match)
    answer()(match)
  end,
  on_knock_out = answer(),
}
