--- Connects to an address, and prints the first message that comes, or why none did.
local system = require("luamino.system")
local websocket = require("luamino.websocket")

return function(arguments)
  local socket = assert(websocket.connect(arguments[1]))
  local message, reason
  while not (message or reason) do
    system.sleep(1000000)
    message, reason = socket:receive()
  end
  socket:close()
  io.stdout:write(message or reason, "\n")
  return 0
end
