--- Network addresses as text.
local address = {}

---@param text string
---@return integer[]? bytes
local function ipv4(text)
  local bytes = { text:match("^(%d%d?%d?)%.(%d%d?%d?)%.(%d%d?%d?)%.(%d%d?%d?)$") }
  for i, digits in ipairs(bytes) do
    bytes[i] = tonumber(digits)
    if bytes[i] > 255 then return nil end
  end
  return bytes[1] and bytes or nil
end

---@param text string
---@return integer[]? groups eight of 16 bits
local function ipv6(text)
  local before, after = text:match("^(.-)::(.*)$")
  local sides = { {}, {} }
  for side, part in ipairs({ before or text, after }) do
    for group in (part ~= "" and part .. ":" or ""):gmatch("(.-):") do
      if not group:find("^%x%x?%x?%x?$") then return nil end
      table.insert(sides[side], tonumber(group, 16))
    end
  end
  local groups, missing = sides[1], 8 - #sides[1] - #sides[2]
  if missing < 0 or (missing > 0) ~= (before ~= nil) then return nil end
  for _ = 1, missing do
    table.insert(groups, 0)
  end
  return table.move(sides[2], 1, #sides[2], #groups + 1, groups)
end

--- One spelling for each numeric address. An IPv4 address that is written as IPv6 is turned back.
---@param text string
---@return string? address nil if it is not numeric
function address.normal(text)
  local bytes = ipv4(text:lower():match("^::ffff:(.*)") or text)
  if bytes then return table.concat(bytes, ".") end
  local groups = ipv6(text)
  return groups and ("%x:%x:%x:%x:%x:%x:%x:%x"):format(table.unpack(groups))
end

--- What limits are counted by. One IPv6 customer has a whole /64.
---@param normal string
---@return string
function address.network(normal)
  local prefix = normal:match("^%x+:%x+:%x+:%x+:")
  return prefix and prefix .. ":/64" or normal
end

---@param text string
---@return boolean
function address.is_loopback(text)
  local normal = address.normal(text) or ""
  return normal:find("^127%.") ~= nil or normal == "0:0:0:0:0:0:0:1"
end

--- Splits HOST:PORT, where an IPv6 host is in brackets and the port may be left out.
---@param authority string
---@return string? host
---@return integer? port
function address.split(authority)
  local host, rest = authority:match("^%[([%x:.]+)%](.*)$")
  if not host then
    host, rest = authority:match("^([^:]*)(.*)$")
  end
  local port = math.tointeger(tonumber(rest:match("^:(%d+)$") or ""))
  if rest ~= "" and not (port and port <= 65535) then return nil end
  return host, port
end

---@param host string
---@param port integer
---@return string
function address.join(host, port)
  return (host:find(":") and "[%s]:%d" or "%s:%d"):format(host, port)
end

return address
