--- Connects a client through a WebSocket.
local fault = require("host.base.fault")

--- Makes the `dial` of a client's options. Raises a usage fault if the address is not a room's.
---@param url string as in "ws://127.0.0.1:7640/duel", or the link that opens that room in a browser
---@return fun(code: string?): luamino.Socket?, string?
return function(url)
  url = url:gsub("^http(s?://)", "ws%1")
  local server = url:match("^([Ww][Ss][Ss]?://[^/]+.*/)[^/]+/?$")
  if not server then fault.usage("%s: expected a room's address, as ws://HOST:PORT/ROOM", url) end
  if not package.preload["luamino.websocket"] then
    fault.usage("this build of Luamino has no online play")
  end
  return function(code)
    local address = code and server .. code or (url:gsub("/$", ""))
    local socket, cause = require("luamino.websocket").connect(address)
    if not socket then return nil, cause end
    return socket --[[@as luamino.Socket]]
  end
end
