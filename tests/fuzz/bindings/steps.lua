-- As mode.lua, with steps and settings that are given anything, and answer with anything.
local in_mod = require("in_mod")

local answer, caller = in_mod.answer, in_mod.caller

local function replaced(game, inherited, first, ...)
  local way = caller:byte() % 16
  if way == 1 then return caller:any() end
  if way == 2 then first = caller:vary(first) end
  local result = inherited(game, first, ...)
  if way == 3 then return caller:vary(result) end
  return result
end

local steps = {}
-- stylua: ignore
for _, name in ipairs({
  "deal", "spawn", "prepare", "press", "release", "update", "shift", "turn", "fall", "hold", "lock",
  "spin", "resolve", "clear", "award", "finish", "pop", "receive",
}) do
  steps[name] = replaced
end

return {
  kind = "mode",
  extends = "mode",
  steps = steps,
  gravity = answer(1),
  timing = { lock = answer(3), clear = 2, entry = 2 },
  fields = { meter = { format = "meter", value = answer(1), max = answer(2) } },
  results = { result = { value = answer(1), grades = { "a", "b" } } },
  on_release = in_mod.step,
  on_deal = in_mod.step,
}
