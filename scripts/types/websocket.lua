---@meta luamino.websocket
--- One WebSocket to a server. Host state only. `luamino.hub` is the server's side.

---@class luamino.websocket
---@field MAX_MESSAGE integer a longer message from the server ends the connection
local websocket = {}

--- It is closed when it is collected. It answers the server's pings during `send` and `receive`, and a
--- server drops it if neither is called for 20 seconds.
---@class luamino.WebSocket
local WebSocket = {}

--- Queues a binary message, even before the connection is open. It never waits.
---@param bytes string
function WebSocket:send(bytes) end

--- The next message. It gives nil alone if none has come in time, and nil and a reason once the
--- connection has failed or closed. The reason may be the server's own words, so distrust it.
---@param milliseconds? integer how long to wait; 0 if left out
---@return string? message
---@return string? reason
function WebSocket:receive(milliseconds) end

--- Sends what can be sent without waiting, and closes the connection.
function WebSocket:close() end

--- Starts to connect, without waiting. A wss:// server's certificate is checked against the system's.
---@param url string as in "ws://127.0.0.1:7600/duel"
---@return luamino.WebSocket? socket nil if the address is malformed
---@return string? cause
function websocket.connect(url) end

return websocket
