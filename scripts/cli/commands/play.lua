local setup = require("cli.setup")

---@type luamino.Command
return {
  summary = "plays a mode at once; any other definition is played in the default mode",
  usage = "[MODE] [FLAG...]",
  operands = { 0, 1 },
  flags = setup.flags({ { name = "terminal", help = "plays in the terminal, with no window" } }),
  run = function(operands, flags)
    local session =
      setup.load(operands, flags, math.random(1, 0x7fffffff), { print = function() end })
    session:close()
    if flags.terminal then return require("terminal").play(session.setup, flags) end
    return require("cli.window").open(session.setup, flags)
  end,
}
