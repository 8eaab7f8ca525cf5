--- Who can reach a server that listens on an address, and by which addresses.
local address = require("host.base.address")

---@param text string
---@return boolean
local function is_private(text)
  local normal = address.normal(text) or ""
  local a, b = normal:match("^(%d+)%.(%d+)%.")
  if not a then return normal:find("^f[cde]%x%x:") ~= nil end
  a, b = tonumber(a), tonumber(b)
  return a == 10
    or (a == 172 and b >= 16 and b < 32)
    or (a == 192 and b == 168)
    or (a == 169 and b == 254)
    or (a == 100 and b >= 64 and b < 128)
end

---@alias luamino.Reach "machine"|"network"|"internet"

--- It judges by the addresses alone, and knows nothing of firewalls or forwarded ports.
---@param host string numeric
---@return luamino.Reach reach
---@return string[] hosts at least one
return function(host)
  local is_everywhere = not host:find("[^0.:]")
  local hosts = is_everywhere and require("luamino.service").addresses() or { host }
  if not hosts[1] or address.is_loopback(hosts[1]) then
    return "machine", { hosts[1] or "127.0.0.1" }
  end
  for _, each in ipairs(hosts) do
    if not is_private(each) then return "internet", hosts end
  end
  return "network", hosts
end
