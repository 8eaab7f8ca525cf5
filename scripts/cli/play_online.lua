--- `play --join`: opens the window in a room.
local arguments = require("cli.flags.arguments")
local dial = require("host.online.dial")
local fault = require("host.base.fault")
local link = require("host.online.link")
local room_rules = require("cli.flags.room_rules")
local system = require("luamino.system")

--- The paths that ask a server for a new room.
local NEW = { new = true, ["new-private"] = true }

---@param operands string[]
---@param flags table<string, any>
return function(operands, flags)
  if flags.terminal then fault.usage("a room shows only in the window; leave out --terminal") end
  for _, name in ipairs({ "ghost", "same-seed", "record" }) do
    arguments.exclude(flags, "join", name)
  end
  local place = link.read(flags.join)
    or fault.usage("%s: expected a room's link or short code, as ws://HOST:PORT/ROOM", flags.join)
  dial(link.write(place)) -- a build with no online play says so before it opens a window
  local request = { place = place, name = flags.name, seats = flags.seats, watches = flags.watch }
  -- Someone who follows a link to a room that has ended is told so, and not put in an empty one.
  local is_link = system.os == "web"
  if not is_link or NEW[place.code] then
    operands[1] = operands[1] or not flags.match and "versus" or nil
    request.rules, request.setup = room_rules(operands, flags)
    if flags.bots then fault.usage("add bots in the room, or let one play with `sim --join`") end
  end
  return require("cli.window").show(is_link and "online.invited" or "online.room", request)
end
