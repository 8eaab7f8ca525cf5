--- Any bytes, as a server's list of rooms, give either rooms that are safe to show and to join, or
--- a problem that is safe to show.
local RoomList = require("host.online.room_list")
local link = require("host.online.link")
local messages = require("host.online.messages")

local function is_clean(text, length)
  return messages.clean(text, length) == text
end

return function(bytes)
  local socket = { close = function() end }
  function socket.receive()
    return bytes
  end
  local list = RoomList.new(function()
    return socket
  end)
  list:update(0)
  assert(list:update(1), "it took no answer")
  if not list.rooms then return assert(is_clean(list.problem, 1000), "the problem is not text") end
  assert(not list.problem and #list.rooms <= 200)
  for _, room in ipairs(list.rooms) do
    assert(is_clean(room.title, 80), "a title is not text")
    for _, count in ipairs({ "players", "seats", "spectators" }) do
      assert(math.type(room[count]) == "integer", count)
    end
    local place = link.read(link.write({ server = "ws://127.0.0.1:7640", code = room.code }))
    assert(place and place.server == "ws://127.0.0.1:7640" and place.code == room.code, room.code)
  end
end
