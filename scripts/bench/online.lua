--- Online play: what a rollback costs a client, and a server with 200 duels. It measures real time,
--- so it needs two idle cores.
local measure_rollback = require("bench.support.rollback")
local online_load = require("bench.support.online_load")

---@type luamino.Benchmark
return {
  summary = "a client's rollback, and a server on loopback at three pieces a second",
  run = function(add)
    measure_rollback(add)
    online_load.measure(200, 10, add)
  end,
}
