local online = require("soak.online")
local t = require("support.test")

t.test("random matches on a bad network end alike on every side", function()
  local totals = {}
  for seed = 1, 17 do
    local ok, problem = pcall(online.play, seed, totals)
    assert(ok, ("seed %d: %s"):format(seed, problem))
  end
  for _, name in ipairs(online.TOTALS) do
    assert((totals[name] or 0) > 0, "there were no " .. name)
  end
end)
