--- The ways in which people name a room: a link, a room's code, or a short code.
---
--- A short code, such as "60AG08M.K7M2QX", needs no server to look it up. The part before the dot
--- is the server's IPv4 address, with its port unless that is the usual one.
local is_code = require("host.online.messages").is_code
local text = require("host.base.text")

local link = {}

local USUAL_PORT, LONGEST = 7640, 400

--- Crockford's base 32. Its letters that are misread are taken for the digits that they look like.
local DIGITS, MISREAD = "0123456789abcdefghjkmnpqrstvwxyz", { i = "1", l = "1", o = "0" }

local SCHEMES = { http = "ws", https = "wss", ws = "ws", wss = "wss" }

---@class luamino.RoomPlace
---@field server string as in "ws://192.168.1.20:7640"
---@field code? string the room's

---@param digits string
---@return string? server
local function read_server(digits)
  local number = 0
  for digit in digits:lower():gsub("[ilo]", MISREAD):gmatch(".") do
    local value = DIGITS:find(digit, 1, true)
    if not value then return nil end
    number = number << 5 | value - 1
  end
  if #digits == 7 then number = number << 16 | USUAL_PORT end
  if #digits ~= 7 and #digits ~= 10 or number >> 48 ~= 0 then return nil end
  local a, b, c, d, port = (">BBBBI2"):unpack((">I6"):pack(number))
  return ("ws://%d.%d.%d.%d:%d"):format(a, b, c, d, port)
end

--- Reads a server's address, and perhaps a room's code after it. With no scheme it is taken for
--- that of `luamino serve`, and so is its port.
---@param address string
---@return luamino.RoomPlace?
function link.read_address(address)
  local scheme, rest = text.trim(address):match("^(%a+)://([^?#]*)")
  local host, path = (rest or text.trim(address)):match("^([%w.:%[%]_-]+)(.*)$")
  if not (host and SCHEMES[(scheme or "ws"):lower()]) or #address > LONGEST then return nil end
  if not (scheme or host:find(":%d+$")) then host = host .. ":" .. USUAL_PORT end
  local folder, code = path:gsub("/$", ""):match("^([%w/._~-]*)/([^/]+)$")
  if code and not is_code(code) or not code and path ~= "" and path ~= "/" then return nil end
  local server = ("%s://%s%s"):format(SCHEMES[(scheme or "ws"):lower()], host, folder or "")
  return { server = server, code = code }
end

--- Reads what someone has typed or pasted to join a room.
---@param words string
---@param server string? where a room's code alone is looked for
---@return luamino.RoomPlace?
function link.read(words, server)
  words = text.trim(words)
  if is_code(words) then return server and { server = server, code = words } or nil end
  local digits, code = words:match("^(%w+)%.([%w_-]+)$")
  local named = digits and is_code(code) and read_server(digits)
  if named then return { server = named, code = code } end
  local place = link.read_address(words)
  return place and place.code and place or nil
end

--- The link that opens a room, in a browser too.
---@param place luamino.RoomPlace
---@return string
function link.write(place)
  return place.server:gsub("^ws", "http") .. "/" .. place.code
end

--- A room's short code. A server that is known by a name has none.
---@param place luamino.RoomPlace
---@return string?
function link.short_code(place)
  local parts =
    { place.server:match("^ws://(%d%d?%d?)%.(%d%d?%d?)%.(%d%d?%d?)%.(%d%d?%d?):(%d+)$") }
  local port, code = math.tointeger(tonumber(table.remove(parts) or "")), place.code or ""
  if not port or port > 65535 then return nil end
  local number, digits = 0, ""
  for _, part in ipairs(parts) do
    if tonumber(part) > 255 then return nil end
    number = number << 8 | tonumber(part)
  end
  if port ~= USUAL_PORT then number = number << 16 | port end
  for _ = 1, port == USUAL_PORT and 7 or 10 do
    digits, number = DIGITS:sub(number % 32 + 1, number % 32 + 1) .. digits, number >> 5
  end
  -- A server finds a code in lower case however it is typed.
  return digits:upper() .. "." .. (code:find("%u") and code or code:upper())
end

return link
