--- Any bytes, as messages to a room or to a client in the middle of a match, are taken or refused:
--- they never raise an error. The first byte says to whom they go, and each message follows its
--- length in two bytes.
local Inputs = require("host.play.inputs")
local Network = require("support.network")
local archive = require("host.online.archive")
local fault = require("host.base.fault")
local protocol = require("host.online.protocol")
local rules = require("host.online.rules")
local zstd = require("luamino.zstd")

local packed

--- What a reader accepts can be written and read again.
local function try_reader(sender, bytes)
  local message = protocol.decode(sender, bytes)
  if not message or message.version then return false end
  assert(protocol.decode(sender, protocol.encode(sender, message)), "it does not read back")
  return true
end

return function(bytes)
  local way = (bytes:byte(1) or 0) % 4
  local sender, messages, is_any_read = way < 2 and "client" or "server", {}, false
  local at = 2
  while at < #bytes do
    local length = ("<I2"):unpack(bytes, at)
    table.insert(messages, bytes:sub(at + 2, at + 1 + length))
    is_any_read = try_reader(sender, messages[#messages]) or is_any_read
    at = at + 2 + length
  end
  fault.catch(archive.unpack, zstd.compress(bytes, 1))
  if not is_any_read then return end

  packed = packed or rules.pack({ mode = "zen", match = "versus" })
  local net <close> = Network.new(1, { allow_mods = true })
  local peer, other = net:join({ rules = packed }), net:join({})
  net:wait(0.1)
  if way % 2 == 1 then
    peer.client:set_ready(true)
    other.client:set_ready(true)
    net:wait(0.1)
  end
  function peer.on_frame(now)
    local match = peer.client.match
    if not match then return end
    fault.catch(function()
      match:advance(Inputs.new(match.session, { match }), match:time_of(now))
      match.session:view()
    end)
  end
  for _, message in ipairs(messages) do
    net:put(peer.line, peer.line[sender == "client" and "up" or "down"], message)
    net:wait(0.05)
  end
  net:wait(0.2)
  local problem = other.client.problem
  assert(not problem or problem:find("owner has removed"), problem)
end
