--- Tells what happened in a game before it came on screen, as when it was continued or taken over.
local Session = require("host.game.session")
local busy = require("host.base.busy")
local fault = require("host.base.fault")
local input_log = require("host.game.input_log")
local untrusted = require("host.game.untrusted")

local STEPS = 96

---@param session luamino.Session
---@param time integer
---@param observe fun(event: luamino.Event, view: luamino.View)
local function play_again(session, time, observe)
  local again <close> =
    Session.new(session.setup, { sources = session.sources, events = true, is_brief = true })
  again.on_drawing_fault = function() end
  untrusted.session(again)
  for step = 1, STEPS do
    local limit = time * step // STEPS
    input_log.feed(again, session.inputs, input_log.count_before(session.inputs, limit))
    again:advance(limit)
    local view = again:view()
    for _, event in ipairs(again:events()) do
      observe(event, view)
    end
  end
end

--- Plays a session's inputs again on the side, and reports each event before a time, with a view
--- from soon after it. If that fails, or the player stops it, the rest goes unreported.
---@param session luamino.Session
---@param time integer
---@param observe fun(event: luamino.Event, view: luamino.View)
return function(session, time, observe)
  if time > 0 then fault.catch(busy.attempt, "request", play_again, session, time, observe) end
end
