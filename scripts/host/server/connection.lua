--- One connection to the server, as a room sees it.
local protocol = require("host.online.protocol")

---@class luamino.ServerConnection
---@field id integer
---@field hub luamino.Hub
---@field totals luamino.ServerTotals
---@field peer string the address at the other end of the socket
---@field since integer
---@field visitor? luamino.Visitor unknown until a proxy has said
---@field excess? string the limit that it passed by coming
---@field path? string without its slash, once it is a WebSocket
---@field hosted? luamino.HostedRoom
---@field messages? luamino.Bucket
---@field bytes? luamino.Bucket
---@field is_closing? boolean
local Connection = {}
Connection.__index = Connection

---@param hub luamino.Hub
---@param id integer
---@param totals luamino.ServerTotals
---@param peer string
---@param now integer
---@return luamino.ServerConnection
function Connection.new(hub, id, totals, peer, now)
  return setmetatable({ hub = hub, id = id, totals = totals, peer = peer, since = now }, Connection)
end

---@param bytes string
function Connection:send(bytes)
  local totals = self.totals
  totals.sent = totals.sent + #bytes
  self.hub:send(self.id, bytes)
end

---@param reason? string
function Connection:close(reason)
  self.is_closing = true
  self.hub:close(self.id, reason)
end

--- Closes it so that the client shows the reason and does not come back. One that is not yet a
--- WebSocket is cut.
---@param reason string
function Connection:refuse(reason)
  if self.path then self:send(protocol.refusal(reason)) end
  self:close(reason)
end

return Connection
