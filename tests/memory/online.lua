--- Prepares a trial in which a client plays a short match. The server has played it beforehand, so
--- only the client's allocations can fail.
local Client = require("host.online.client")
local Inputs = require("host.play.inputs")
local Network = require("support.network")
local fault = require("host.base.fault")
local rules = require("host.online.rules")

local function drive(client, now, source)
  local match = client.match
  if not match then return end
  client.trial_inputs = client.trial_inputs or Inputs.new(match.session, { match, source })
  match:advance(client.trial_inputs, match:time_of(now))
end

--- The other player drops two pieces, and gives up.
local function opponent()
  local source, keys = { due = 0 }, { "hard", "left", "hard", "forfeit" }
  function source.play_until(_, time, inputs)
    while source.due < time and keys[1] do
      local key = table.remove(keys, 1)
      inputs:send(source.due, key, true)
      inputs:send(source.due, key, false)
      source.due = keys[1] and source.due + 5000 or math.maxinteger
    end
  end
  return source
end

--- What the second player of a match receives in each of its frames.
local function record()
  local net <close> = Network.new(1)
  local owner = net:join({ rules = rules.pack({ mode = "zen", match = "versus", rounds = 1 }) })
  net:wait(0.1)
  local guest, frames, arrived, source = net:join({}, Network.line(40, 0)), {}, {}, opponent()
  function guest.line.tamper(bytes)
    table.insert(arrived, bytes)
  end
  function owner.on_frame(now)
    drive(owner.client, now, source)
  end
  function guest.on_frame(now)
    drive(guest.client, now)
    frames[#frames + 1], arrived = { now = now, table.unpack(arrived) }, {}
  end
  net:wait(1)
  owner.client:set_ready(true)
  guest.client:set_ready(true)
  net:await(20, function()
    return guest.client.match and guest.client.match.is_over
  end)
  return frames
end

return function()
  local frames = record()
  return function()
    local socket, waiting = { send = function() end, close = function() end }, {}
    function socket.receive()
      return table.remove(waiting, 1)
    end
    local client = Client.new({
      name = "Player",
      unsaved = true,
      dial = function()
        return socket
      end,
    })
    local _ <close> = setmetatable({}, {
      __close = function()
        if client.match then client.match.session:close() end
      end,
    })
    for _, frame in ipairs(frames) do
      table.move(frame, 1, #frame, #waiting + 1, waiting)
      client:update(frame.now)
      if client.problem then fault.script("%s", client.problem) end
      drive(client, frame.now)
    end
    assert(client.match.is_over, "the match has not ended")
    return client.match.session:digest()
  end
end
