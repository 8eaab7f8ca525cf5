--- How `sim --jobs` scales. It measures real time, so it needs two idle cores.
local fault = require("host.base.fault")
local sim = require("bench.support.sim")
local system = require("luamino.system")

local GAMES, ROUNDS = 200, 3

---@param jobs integer
---@return number games a second
local function measure(jobs)
  return GAMES / sim(GAMES, "--bot", "greedy", "--jobs", tostring(jobs))
end

---@type luamino.Benchmark
return {
  summary = ("%d sprints by greedy in real time, start included; best of %d"):format(GAMES, ROUNDS),
  run = function(add)
    if system.cores < 2 then fault.usage("it needs two cores") end
    local one, two = 0, 0
    for _ = 1, ROUNDS do
      one, two = math.max(one, measure(1)), math.max(two, measure(2))
    end
    add("one job", one, "games/s")
    add("two jobs", two, "games/s")
    add("speed-up", two / one, "times")
  end,
}
