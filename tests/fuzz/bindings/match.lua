-- Answers a match's questions with anything, and sets the fields of its players.
local answer = require("in_mod").answer

return {
  kind = "match",
  extends = "versus",
  players = 3,
  garbage = { delay = 1, holes = answer({ 0, 1 }) },
  targeting = { a = { score = answer(1) } },
  base_attack = answer(2),
  attack = answer({ 1, 1 }),
  multiplier = answer(1),
  scene_data = answer({ a = 1 }),
  on_round = answer(),
  on_knock_out = answer(),
}
