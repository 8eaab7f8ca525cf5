--- Any text is refused with a fault, or gives a replay that can be written, read back and verified.
local fault = require("host.base.fault")
local file = require("host.replay.tetrio.file")
local format = require("host.replay.format")
local replays = require("host.replay")
local tetrio = require("host.replay.tetrio")

--- In ticks. Longer games are only read, which keeps the fuzzer quick.
local LONGEST = 1 << 20

return function(bytes)
  local ok, game = fault.catch(file.read, bytes)
  if not ok or game.time > LONGEST then return end
  local written = format.START .. format.part(tetrio.convert(bytes), 1)
  replays.verify((format.decode(written, "the import"))):close()
end
