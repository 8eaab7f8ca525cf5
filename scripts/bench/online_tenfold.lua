--- The server of `online` with ten times the rooms. It needs several idle cores to hold them all.
local online_load = require("bench.support.online_load")

---@type luamino.Benchmark
return {
  summary = "a server on loopback with as many of 2,000 duels as it can start in 90 seconds",
  run = function(add)
    online_load.measure(2000, 10, add)
  end,
}
