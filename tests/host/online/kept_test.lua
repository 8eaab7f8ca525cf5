--- Today's room and client have to understand what those of each release said.
local Client = require("host.online.client")
local Room = require("host.online.room")
local kept = require("support.kept")
local msgpack = require("host.base.msgpack")
local protocol = require("host.online.protocol")
local seat_bot = require("host.online.seat_bot")
local sorted_keys = require("host.base.sorted_keys")
local t = require("support.test")
local zstd = require("luamino.zstd")

--- The messages whose number and contents do not depend on timing or on chance.
local STEADY = { chat = true, notice = true, refusal = true, rules = true, result = true }

local function note(heard, line, bytes)
  local message = assert(protocol.decode("server", bytes))
  heard[line] = heard[line] or {}
  if STEADY[message.type] then table.insert(heard[line], { message.type, message.winner }) end
end

for _, release in ipairs(kept.releases("protocol.exchange")) do
  local function test(name, run)
    t.test(name:format(release.version), function()
      local packed = t.read(release.path .. "/protocol.exchange")
      run(msgpack.decode(assert(zstd.decompress(packed, 1, 1 << 24))), release.expected().online)
    end)
  end

  test("each message of %s is read, and is written alike", function(said, expected)
    local seen = {}
    for _, each in ipairs(said) do
      local message = assert(protocol.decode(each.from, each.bytes))
      t.equal(protocol.encode(each.from, message), each.bytes, each.type)
      seen[each.from .. " " .. message.type] = true
    end
    t.equal(sorted_keys(seen), expected.messages)
  end)

  test("a room answers the clients of %s, and their match ends alike", function(said, expected)
    local result
    local room = Room.new({
      code = expected.result.room,
      random = function(count)
        return ("%03d"):format(#said):rep(count):sub(1, count)
      end,
      on_result = function(declared)
        result = declared
      end,
    })
    local connections, got, want = {}, {}, {}
    for _, each in ipairs(said) do
      while room.due <= each.at do
        room:update(room.due)
      end
      local line = each.line
      if not connections[line] then
        connections[line] = { close = function() end }
        connections[line].send = function(_, bytes)
          note(got, line, bytes)
        end
        room:connect(connections[line], each.at)
      end
      if each.from == "client" then room:receive(connections[line], each.bytes, each.at) end
      if each.from == "server" then note(want, line, each.bytes) end
    end
    room:close()
    kept.assert_holds(result, expected.result, "the result")
    kept.assert_holds(got, want, "the line")
  end)

  test("a client follows a match on a server of %s, under its engine", function(said, expected)
    local waiting, advance = {}, nil
    local socket = { send = function() end, close = function() end }
    function socket.receive()
      return table.remove(waiting, 1)
    end
    local function dial()
      return socket
    end
    local client <close> = Client.new({ name = "Cat", dial = dial, watches = true, unsaved = true })
    for _, each in ipairs(said) do
      if each.from == "server" and each.line == expected.spectator then
        table.insert(waiting, each.bytes)
        client:update(each.at)
        advance = advance or client.match and seat_bot(client.match, nil, error)
        if advance then advance(each.at) end
      end
    end
    local match = client.match
    t.equal({ client.problem, client.engine.is_installed }, { nil, false })
    t.equal({ match.is_over, match.rebuilds }, { true, 0 })
    t.equal(match.session:state().hash, expected.result.hash)
    t.equal(match.session:digest(), match.result.digest)
  end)
end
