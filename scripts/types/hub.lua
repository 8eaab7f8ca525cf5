---@meta luamino.hub
--- Many connections that are waited on together: WebSockets and plain HTTP on one port. Host state only.
local hub = {}

---@class luamino.HubOptions
---@field host? string the numeric address to listen on; without it the hub only connects
---@field port? integer 0 or nil takes a free one
---@field max_connections integer
---@field max_message integer a longer one is an "overflow"
---@field max_queue integer a connection with more bytes than this waiting to be sent is dropped
---@field max_buffered integer past this many bytes in all, no connection may buffer more than 64 KB

--- A header that was not sent is nil.
---@class luamino.HubRequest
---@field method? "GET"|"HEAD" nil for any other
---@field path? string decoded, and without its query
---@field host? string
---@field origin? string
---@field forwarded_for? string
---@field if_none_match? string

--- Connections are named by ids, and the id of one that has ended is ignored. A handshake must end within
--- 10 seconds, and a WebSocket that answers no ping for 30 is dropped.
---@class luamino.Hub
local Hub = {}

---@return integer port the one that it listens on
function Hub:port() end

--- Opens a ws:// connection.
---@param host string numeric, or this blocks
---@param port integer
---@param path string
---@return integer? id
---@return string? cause
function Hub:connect(host, port, path) end

--- Sends and receives what it can, and waits if nothing has happened.
---@param milliseconds integer
function Hub:wait(milliseconds) end

--- The next event that `wait` has found, if there is one. "accept" comes with the peer's address, "request"
--- and "open" with a `luamino.HubRequest`, "message" with its bytes, and "close" with the reason.
--- "overflow" comes with why a message was too long; nothing more is received, so close the connection.
---@return ("accept"|"request"|"open"|"message"|"overflow"|"close")? kind
---@return integer id
---@return any detail
function Hub:next() end

--- Queues a binary message.
---@param id integer
---@param bytes string
function Hub:send(id, bytes) end

--- Answers a request, and closes its connection.
---@param id integer
---@param bytes string the status line, the headers and the body
---@param path? string a file whose bytes follow
function Hub:respond(id, bytes, path) end

--- Closes a WebSocket once its queue has been sent. The peer is told the first 123 bytes of the reason.
---@param id integer
---@param reason? string
function Hub:close(id, reason) end

--- Ends a connection of any kind at once.
---@param id integer
---@param reason? string for its "close" event
function Hub:drop(id, reason) end

--- Ends all its connections, and stops listening.
function Hub:free() end

---@param options luamino.HubOptions
---@return luamino.Hub?
---@return string? cause
function hub.open(options) end

return hub
