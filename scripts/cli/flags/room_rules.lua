local copy = require("host.base.copy")
local rules = require("host.online.rules")
local setup = require("cli.flags.setup")

--- The rules that a command with `--join` gives its room, should that be new.
---@param operands string[]
---@param flags table<string, any>
---@return luamino.RoomRules
---@return luamino.Setup
return function(operands, flags)
  local rounds = flags.rounds
  flags.rounds = nil
  local session <close> = setup.load(operands, flags, 1)
  local chosen = copy(session.setup, { rounds = rounds })
  chosen.seed = flags.seed
  return rules.pack(chosen), chosen
end
