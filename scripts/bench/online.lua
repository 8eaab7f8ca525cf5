--- Online play: what a rollback costs a client, and a server with 200 duels. It measures real time,
--- so it needs two idle cores.
local Match = require("host.online.rollback")
local copy = require("host.base.copy")
local core = require("luamino.core")
local engine = require("host.online.engine")
local input_queues = require("host.online.input_queues")
local median = require("bench.support.median")
local online_load = require("bench.support.online_load")
local rules = require("host.online.rules")
local system = require("luamino.system")

local FRAME, SECONDS = core.FRAME, 60

--- Ten times a second, a client hears of new inputs while the server has confirmed only up to 30
--- frames ago.
---@param add luamino.AddFigure
local function measure_rollback(add)
  local inputs, installed, samples = online_load.record(SECONDS), engine.installed(), {}
  local setup = copy(online_load.RULES.setup, online_load.SETUP)
  local session <close> =
    rules.open(setup, rules.index(online_load.RULES, installed), installed, true)
  local match = Match.new(session, {
    start = { type = "start", number = 1, begins = -FRAME, backlog = 0 },
    read_clock = system.now,
    send = function() end,
  })
  local sent = 0
  for now = 30 * FRAME, SECONDS * 60 * FRAME, 6 * FRAME do
    local message = { time = now - 30 * FRAME, inputs = {} }
    while inputs[sent + 1] and input_queues.split(inputs[sent + 1]) < now do
      sent = sent + 1
      table.insert(message.inputs, inputs[sent])
    end
    local began = system.cpu_time()
    assert(match:take_inputs(message))
    match:play_until(now)
    session:advance(now)
    session:events()
    table.insert(samples, { milliseconds = (system.cpu_time() - began) / 1e6 })
  end
  add("a rollback of 30 frames, median", median(samples, "milliseconds"), "ms")
  add("a rollback of 30 frames, 99th percentile", samples[#samples * 99 // 100].milliseconds, "ms")
end

---@type luamino.Benchmark
return {
  summary = "a client's rollback, and a server on loopback at three pieces a second",
  run = function(add)
    measure_rollback(add)
    online_load.measure(200, 10, add)
  end,
}
