-- Calls the methods of a game, and sets its fields, from inside each kind of hook.
local in_mod = require("in_mod")

local step = in_mod.step

return {
  kind = "mode",
  extends = "marathon",
  tempo = 600,
  progress = { bytes = "", reports = false },
  fields = { own = { value = in_mod.answer(1) } },
  scene_data = in_mod.answer({ a = 1 }),
  on_start = in_mod.start,
  on_press = step,
  on_spawn = step,
  on_shift = step,
  on_turn = step,
  on_drop = step,
  on_hold = step,
  on_lock = step,
  on_clear = step,
  on_level = step,
  on_beat = step,
  on_finish = step,
  on_draw = function(game, canvas)
    in_mod.caller:keep(canvas, "Canvas")
    for _ = 1, 3 do
      step(game, canvas)
    end
  end,
}
