--- Does each kind of work at its usual size and at ten times that, to show how its cost grows.
local Scratch = require("bench.support.scratch")
local stage = require("bench.support.stage")
local system = require("luamino.system")

--- Work that comes in sizes. Each step runs in a process of its own, and all share one home.
---@class luamino.Workload
---@field size integer the usual one
---@field unit string
---@field prepare? fun(size: integer)
---@field steps luamino.WorkStep[]

--- A title and the work, which calls `begin` if what it has done so far is not to be timed.
---@alias luamino.WorkStep [string, fun(size: integer, begin: fun())]

--- If this is set, only the workloads whose unit contains it are run.
local ONLY = "LUAMINO_BENCH_ONLY"

---@return luamino.Workload[]
local function workloads()
  local all = {}
  for _, name in ipairs({ "files", "games", "rooms" }) do
    local some = require("bench.support.tenfold." .. name)
    table.move(some, 1, #some, #all + 1, all)
  end
  return all
end

---@param part string the numbers of a workload and of its step, which is 0 to prepare, and a size
---@return fun(): table
local function part_named(_, part)
  local number, step, size = part:match("^(%d+) (%d+) (%d+)$")
  local workload = workloads()[tonumber(number)]
  local work = step == "0" and workload.prepare or workload.steps[tonumber(step)][2]
  return function()
    local began = 0
    work(math.tointeger(size) --[[@as integer]], function()
      began = system.cpu_time()
    end)
    return { cpu = system.cpu_time() - began, memory = system.peak_memory() }
  end
end

---@param number integer
---@param workload luamino.Workload
---@param size integer
---@param add luamino.AddFigure
local function measure(number, workload, size, add)
  local home <close> = Scratch.new()
  for step = workload.prepare and 0 or 1, #workload.steps do
    local cost = stage.launch("tenfold", ("%d %d %d"):format(number, step, size), add, home.path)
    if step > 0 then
      local title = ("%d %s: %s"):format(size, workload.unit, workload.steps[step][1])
      add(title .. ", CPU", cost.cpu / 1e6, "ms")
      add(title .. ", memory", cost.memory / 1e6, "MB")
    end
  end
end

---@type luamino.Benchmark
return {
  summary = "CPU time and peak memory for work of the usual size, and of ten times that",
  run = function(add)
    stage.run_part(setmetatable({}, { __index = part_named }))
    for number, workload in ipairs(workloads()) do
      if workload.unit:find(os.getenv(ONLY) or "", 1, true) then
        measure(number, workload, workload.size, add)
        measure(number, workload, 10 * workload.size, add)
      end
    end
  end,
}
