--- `luamino saves`: takes a player's settings, records and mods elsewhere, as one file.
local arguments = require("cli.flags.arguments")
local saves = require("host.saves")
local text = require("host.base.text")

local SUBCOMMANDS = { "export", "import" }

---@type luamino.Command
return {
  summary = "exports your settings, records and mods as one file, or imports such a file",
  usage = "export FILE | import FILE",
  operands = { 2, 2 },
  choices = SUBCOMMANDS,
  run = function(operands)
    arguments.choose("subcommand", operands[1], SUBCOMMANDS)
    if operands[1] == "export" then
      return print(("Games exported: %d"):format(saves.export(operands[2])))
    end
    local added, problems = saves.import(operands[2])
    print(("Games added: %d. Mods added: %d."):format(added.games, added.mods))
    for _, problem in ipairs(problems) do
      text.warn("luamino: " .. problem)
    end
    return problems[1] and 1
  end,
}
