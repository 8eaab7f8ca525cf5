--- Decides who may come in: counts what each address uses, and judges the web page that a browser
--- is on.
local Bucket = require("host.server.bucket")
local address = require("host.base.address")

--- All who share an address.
---@class luamino.Visitor
---@field address string
---@field connections integer
---@field rooms integer those that it has made and that are still open
---@field connects luamino.Bucket
---@field guesses luamino.Bucket

---@class luamino.Gate
---@field private limits luamino.ServerLimits
---@field private proxies table<string, true>
---@field private origins table<string, true>
---@field private visitors table<string, luamino.Visitor>
local Gate = {}
Gate.__index = Gate

---@param options luamino.ServerOptions
---@return luamino.Gate
function Gate.new(options)
  local self = { limits = options.limits, proxies = {}, origins = {}, visitors = {} }
  for _, proxy in ipairs(options.proxies or {}) do
    self.proxies[assert(address.normal(proxy))] = true
  end
  for _, origin in ipairs(options.origins or {}) do
    self.origins[origin:lower():gsub("/$", "")] = true
  end
  return setmetatable(self, Gate)
end

---@param peer string
---@return boolean
function Gate:is_proxy(peer)
  return self.proxies[address.normal(peer)] == true
end

--- Whom a trusted proxy speaks for: the last address in its header that is not of another such
--- proxy. Those before that are the client's own claims.
---@param peer string
---@param forwarded_for string?
---@return string
function Gate:behind(peer, forwarded_for)
  local hops = {}
  for hop in (forwarded_for or ""):gmatch("[^, ]+") do
    hops[#hops + 1] = hop
  end
  while self:is_proxy(peer) and hops[1] and address.normal(hops[#hops]) do
    peer = table.remove(hops)
  end
  return peer
end

--- Counts a new connection. Whatever the answer, the caller uncounts it when it ends.
---@param peer string
---@param now integer
---@return luamino.Visitor
---@return string? limit the one that it passes
function Gate:enter(peer, now)
  local key, limits = address.network(address.normal(peer) or peer), self.limits
  local visitor = self.visitors[key]
    or {
      address = key,
      connections = 0,
      rooms = 0,
      connects = Bucket.new(limits.connects_per_minute / 60, limits.connects_per_minute, now),
      guesses = Bucket.new(limits.guesses_per_minute / 60, limits.guesses_per_minute, now),
    }
  self.visitors[key], visitor.connections = visitor, visitor.connections + 1
  if visitor.connections > limits.connections_per_address then
    return visitor, "connections_per_address"
  end
  return visitor, not visitor.connects:take(1, now) and "connects_per_minute" or nil
end

--- Forgets the addresses that have nothing left to count.
---@param now integer
function Gate:sweep(now)
  for key, visitor in pairs(self.visitors) do
    local is_idle = visitor.connections == 0 and visitor.rooms == 0
    if is_idle and visitor.connects:is_full(now) and visitor.guesses:is_full(now) then
      self.visitors[key] = nil
    end
  end
end

--- Whether the server goes by the name in a request. A stranger can point a public name at this
--- machine, and so make their page seem to be ours. They cannot do that with a number or a local
--- name.
---@param request luamino.HubRequest
---@param peer string
---@return boolean
function Gate:knows_host(request, peer)
  local authority = (request.host or ""):lower()
  local host, origins = address.split(authority), self.origins
  if not host then return false end
  return address.normal(host) ~= nil
    or not host:find("%.")
    or host:find("%.local$") ~= nil
    or (request.forwarded_for ~= nil and self:is_proxy(peer))
    or (origins["*"] or origins["http://" .. authority] or origins["https://" .. authority])
      == true
end

--- A browser lets any page open a WebSocket to anywhere, but says which page it is.
---@param request luamino.HubRequest
---@param peer string
---@return boolean
function Gate:allows_origin(request, peer)
  local origin = request.origin and request.origin:lower()
  if not origin or self.origins["*"] or self.origins[origin] then return true end
  return origin:match("^https?://(.+)$") == (request.host or ""):lower()
    and self:knows_host(request, peer)
end

return Gate
