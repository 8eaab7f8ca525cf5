--- Plays a client's side of a match with no front end: by a bot, or by only following it.
local Bots = require("host.bots")
local Inputs = require("host.play.inputs")
local fault = require("host.base.fault")

---@param match luamino.OnlineMatch
---@param spec luamino.BotSpec?
---@param report fun(message: string) is told why the bot forfeits
---@return fun(now: integer) advance to be called once a frame; it can raise a fault
return function(match, spec, report)
  local session, sources = match.session, { match }
  if spec and match.seat then
    if not session.sources.has_installed_engine then
      fault.usage("a bot can play only on a server that has the same version of Luamino")
    end
    sources[2] = Bots.new({ spec }, { first = match.seat, live = true, report = report })
  end
  local inputs = Inputs.new(session, sources)
  return function(now)
    match:advance(inputs, match:time_of(now))
    if match.is_over then inputs:leave() end
  end
end
