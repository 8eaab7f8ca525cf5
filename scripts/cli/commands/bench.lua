local choose_module = require("cli.flags.choose_module")
local fault = require("host.base.fault")
local json = require("host.base.json")
local modules = require("host.base.modules")
local text = require("host.base.text")

--- Each file in scripts/bench returns one of these.
---@class luamino.Benchmark
---@field summary string
---@field run fun(): { name: string, value: number, unit: string }[] raises a fault if it cannot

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
      local ok, figures = fault.catch(benchmark.run)
      if not ok and operands[1] then error(figures) end
      if not ok then text.warn("  skipped: " .. figures.message) end
      for _, figure in ipairs(ok and figures or {}) do
        figure.benchmark = name
        local line = ("  %-44s %10s %s"):format(figure.name, round(figure.value), figure.unit)
        print(flags.json and json.encode(figure_object(figure)) or line)
      end
    end
  end,
}
