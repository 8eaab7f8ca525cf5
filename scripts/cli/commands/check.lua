local arguments = require("cli.flags.arguments")
local check = require("host.check")

---@type luamino.Command
return {
  summary = "looks for mistakes in mods, runs their tests and plays them",
  usage = "PATH... [--effort N]",
  operands = { 1, math.huge },
  flags = {
    {
      name = "effort",
      value = "N",
      parse = arguments.integer(0, 10000),
      help = "plays N times as many whole games; 0 plays only the mod's tests",
    },
  },
  run = function(operands, flags)
    local report = check.run(operands, flags.effort or 1)
    report:print()
    return report.status
  end,
}
