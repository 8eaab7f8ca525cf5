local arguments = require("cli.flags.arguments")
local export = require("host.export")
local shell = require("host.base.shell")
local text = require("host.base.text")

---@param path string
---@return string
local function tidy(path)
  return (shell.with_slashes(path):gsub("(.)/+$", "%1"))
end

---@type luamino.Command
return {
  summary = "writes a mod as a game of its own, for the web or for Windows",
  usage = "TARGET MOD FOLDER [--runtime FOLDER]",
  operands = { 3, 3 },
  choices = export.TARGETS,
  flags = {
    { name = "runtime", value = "FOLDER", help = "the build of Luamino for that target to copy" },
  },
  run = function(operands, flags)
    arguments.choose("target", operands[1], export.TARGETS)
    local runtime = flags.runtime and tidy(flags.runtime)
    print(text.printable(export.run(operands[1], tidy(operands[2]), tidy(operands[3]), runtime)))
  end,
}
