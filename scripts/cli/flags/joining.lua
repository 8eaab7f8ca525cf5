--- The flags with which `play` and `sim` join a room.
local arguments = require("cli.flags.arguments")
local fault = require("host.base.fault")

local joining = {}

--- A command's own flags, followed by these.
---@param does string what `--join` does
---@param own luamino.Flag[]
---@return luamino.Flag[]
function joining.flags(does, own)
  return arguments.join(own, {
    { name = "join", value = "URL", help = does .. ", as ws://HOST:PORT/ROOM" },
    { name = "name", value = "NAME", help = "what the room calls you" },
    {
      name = "seats",
      value = "N",
      parse = arguments.integer(2, 16),
      help = "the players that a new room waits for",
    },
    { name = "watch", help = "joins the room as a spectator" },
  })
end

--- Whether there is a room to join. Without one, the other flags raise a usage fault.
---@param flags table<string, any>
---@return boolean
function joining.is_asked(flags)
  for _, name in ipairs(flags.join and {} or { "name", "seats", "watch" }) do
    if flags[name] then fault.usage("--%s needs --join", name) end
  end
  return flags.join ~= nil
end

return joining
