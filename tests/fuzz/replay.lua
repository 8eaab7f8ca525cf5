--- Any bytes are refused with a fault, or give a replay that can be written and read back the same.
--- They are tried as a file, and as the contents of parts, since a checksum guards those.
local fault = require("host.base.fault")
local format = require("host.replay.format")
local msgpack = require("host.base.msgpack")
local zstd = require("luamino.zstd")

local function try(file)
  local ok, replay = fault.catch(format.decode, file, "fuzz", { torn = #file % 2 == 0 })
  if not ok then return end
  local again = format.decode(format.START .. format.part(replay, 1), "again")
  local before, after = { replay.inputs, replay.checks }, { again.inputs, again.checks }
  assert(msgpack.encode(before) == msgpack.encode(after), "the replay changed")
end

return function(bytes)
  try(bytes)
  local part = zstd.compress(bytes, 1)
  try(format.START .. part:rep(1 + #bytes % 2))
end
