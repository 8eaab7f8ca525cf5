local choose_module = require("cli.flags.choose_module")
local fault = require("host.base.fault")
local json = require("host.base.json")
local modules = require("host.base.modules")
local text = require("host.base.text")

--- Reports one figure that a benchmark has measured.
---@alias luamino.AddFigure fun(name: string, value: number, unit: string)

--- Each file in scripts/bench returns one of these.
---@class luamino.Benchmark
---@field summary string
---@field run fun(add: luamino.AddFigure) raises a fault if it cannot

local figure_object = json.object({ "benchmark", "name", "value", "unit" })

---@param value number
---@return string
local function round(value)
  return (value >= 100 or value % 1 == 0) and ("%.0f"):format(value) or ("%.3g"):format(value)
end

---@type luamino.Command
return {
  summary = "measures speed and memory",
  usage = "[NAME...] [--json]",
  choices = modules("bench"),
  operands = { 0, math.huge },
  flags = { { name = "json", help = "prints a JSON line for each figure" } },
  run = function(operands, flags)
    for _, name in ipairs(operands[1] and operands or modules("bench")) do
      local benchmark = choose_module("bench", name, "benchmark") ---@type luamino.Benchmark
      if not flags.json then print(("%s: %s"):format(name, benchmark.summary)) end
      io.stdout:flush()
      local ok, problem = fault.catch(benchmark.run, function(title, value, unit)
        local figure = figure_object({ benchmark = name, name = title, value = value, unit = unit })
        local line = ("  %-44s %10s %s"):format(title, round(value), unit)
        print(flags.json and json.encode(figure) or line)
      end)
      if not ok and operands[1] then error(problem) end
      if not ok then text.warn("  skipped: " .. problem.message) end
    end
  end,
}
