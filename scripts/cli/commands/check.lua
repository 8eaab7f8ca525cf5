local arguments = require("cli.flags.arguments")
local check = require("host.check")
local text = require("host.base.text")

local counted = text.counted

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
    for _, finding in ipairs(report:sorted()) do
      text.warn(finding.message)
      if finding.command then text.warn("  " .. finding.command) end
    end
    for _, warning in ipairs(report.warnings) do
      text.warn(warning)
    end
    print(
      ("%s in %s, after %s and %s"):format(
        counted(#report.findings, "problem"),
        counted(report.definitions, "definition"),
        counted(report.tests, "test"),
        counted(report.games, "game")
      )
    )
    return report.status
  end,
}
