--- `sim --join`: plays one match in a room, in real time, and prints its final state.
local Bots = require("host.bots")
local Client = require("host.online.client")
local arguments = require("cli.flags.arguments")
local dial = require("host.online.dial")
local fault = require("host.base.fault")
local print_state = require("cli.print_state")
local room_rules = require("cli.flags.room_rules")
local seat_bot = require("host.online.seat_bot")
local system = require("luamino.system")
local text = require("host.base.text")

local FRAME_NANOSECONDS = 1000000000 // 120

---@param message string
local function report(message)
  text.warn("luamino: " .. message)
end

---@param operands string[]
---@param flags table<string, any>
return function(operands, flags)
  for _, name in ipairs({ "do", "inputs", "frames", "max-pieces", "seeds", "jobs", "trace" }) do
    arguments.exclude(flags, "join", name)
  end
  local connect, packed = dial(flags.join), room_rules(operands, flags)
  local specs = flags.bots or {}
  if #specs ~= (flags.watch and 0 or 1) then fault.usage("--join needs one bot, or --watch") end
  -- A bot that does not load is found out before anyone waits for it.
  local title = specs[1] and Bots.new(specs, { report = report }).strategies[1].title
  local is_asking = false
  local client <close> = Client.new({
    dial = connect,
    name = flags.name or title or "Spectator",
    rules = packed,
    seats = flags.seats,
    watches = flags.watch,
    is_silent = true,
    notify = function(what, message)
      if what == "notice" then fault.script("%s", message) end
      if what == "not_saved" then report(message) end
      if what == "room" then is_asking = true end
    end,
  })
  local match, advance
  while not (match and match.is_over) do
    system.sleep(FRAME_NANOSECONDS)
    client:update(system.now())
    local me = client:me()
    if not match and client.match and (client.match.seat or flags.watch) then
      match, advance = client.match, seat_bot(client.match, specs[1], report)
    end
    if match then
      advance(system.now())
    elseif client.state == "closed" then
      fault.script("%s", client.problem)
    elseif is_asking and me and not (me.watches or me.is_ready) then
      is_asking = not client:set_ready(true)
    end
  end
  if flags.record then require("host.replay").write(flags.record, match.recorder:so_far()) end
  print_state(match.session:state())
end
