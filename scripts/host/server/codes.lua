--- The codes that the server gives to new rooms.
local service = require("luamino.service")

local codes = {}

--- 32 characters, so that each is five bits. Left out are i, l, o and u, which are misread.
local ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"

--- By the path that asks for one, the length of a code: 30 bits to read aloud, or 120 to keep
--- secret.
codes.LENGTHS = { new = 6, ["new-private"] = 24 }

---@param length integer
---@param worker? string leads the code, so that a proxy can route by it
---@return string
function codes.make(length, worker)
  local code = service.random(length):gsub(".", function(byte)
    local at = byte:byte() % #ALPHABET + 1
    return ALPHABET:sub(at, at)
  end)
  return worker and worker .. "-" .. code or code
end

--- A code as the log and the results show it. Of one that is long enough to be a secret, that is
--- the start.
---@param code string
---@return string
function codes.shown(code)
  return #code >= codes.LENGTHS["new-private"] and code:sub(1, -17) .. "..." or code
end

return codes
