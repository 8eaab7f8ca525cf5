--- Makes zip files that store their files as they are, for benchmarks and tests. The tests also
--- need entries that lie about their size, which libzip will not write.
local crc32 = require("bench.support.crc32")

---@class luamino.ZipEntry
---@field [1] string its path
---@field [2] string its contents
---@field link? boolean marks it as a symbolic link
---@field size? integer to claim in place of its own

--- The CRC-32 of each text, worked out once.
local CHECKSUMS = setmetatable({}, {
  __index = function(known, bytes)
    known[bytes] = crc32(bytes)
    return known[bytes]
  end,
})

local HEADER = "<I2I2I2I4I4I4I4I2I2"
local LINK, PLAIN_FILE = 0xa1ff, 0x81a4

---@param entries luamino.ZipEntry[]
---@return string bytes
return function(entries)
  local body, index, offset = {}, {}, 0
  for i, entry in ipairs(entries) do
    local path, bytes = entry[1], entry[2]
    local size, mode = entry.size or #bytes, entry.link and LINK or PLAIN_FILE
    local common = HEADER:pack(10, 0, 0, 0, CHECKSUMS[bytes], #bytes, size, #path, 0)
    body[i] = "PK\3\4" .. common .. path .. bytes
    index[i] = "PK\1\2\30\3" .. common .. ("<I2I2I2I4I4"):pack(0, 0, 0, mode << 16, offset) .. path
    offset = offset + #body[i]
  end
  local directory = table.concat(index)
  local ending = ("<I4I2I2I4I4I2"):pack(0, #entries, #entries, #directory, offset, 0)
  return table.concat(body) .. directory .. "PK\5\6" .. ending
end
