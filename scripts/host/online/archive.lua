--- Files as they cross the network: one Zstandard frame that holds each name and its contents.
local fault = require("host.base.fault")
local limits = require("host.online.limits")
local sorted_keys = require("host.base.sorted_keys")
local zstd = require("luamino.zstd")

local archive = {}

local LEVEL = 3

--- Equal files give equal bytes.
---@param contents table<string, string> by name
---@return string
function archive.join(contents)
  local parts = {}
  for i, name in ipairs(sorted_keys(contents)) do
    parts[i] = ("<s2s4"):pack(name, contents[name])
  end
  return table.concat(parts)
end

--- Raises the fault of files that are too large to send.
function archive.refuse()
  local message = "the mod is too large to play online: the limits are %d files, "
    .. "%d MB in all, and %d MB once compressed"
  fault.usage(message, limits.FILES, limits.UNPACKED_BYTES >> 20, limits.PACKED_BYTES >> 20)
end

---@param contents table<string, string>
---@return string
function archive.pack(contents)
  local joined = archive.join(contents)
  local packed = #joined <= limits.UNPACKED_BYTES and zstd.compress(joined, LEVEL)
  if not packed or #packed > limits.PACKED_BYTES then archive.refuse() end
  return packed --[[@as string]]
end

--- The files, by the first part of their names and then by the rest. Raises a usage fault if the
--- bytes are malformed or past the limits.
---@param packed string
---@return table<string, table<string, string>>
function archive.unpack(packed)
  local joined, cause = zstd.decompress(packed, 1, limits.UNPACKED_BYTES)
  if cause == "large" then archive.refuse() end
  local folders, at, count = {}, 1, 0
  while not joined or at <= #joined do
    local ok, name, bytes, after = pcall(string.unpack, "<s2s4", joined, at)
    local is_name = ok and #name <= 1000 and utf8.len(name) and not name:find("%c")
    local folder, path = (is_name and name or ""):match("^([^/]+)/(.+)$")
    if not folder then fault.usage("the files of the room's rules are damaged") end
    folders[folder] = folders[folder] or {}
    folders[folder][path], at, count = bytes, after, count + 1
    if count > limits.FILES then archive.refuse() end
  end
  return folders
end

return archive
