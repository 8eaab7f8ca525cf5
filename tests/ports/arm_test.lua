-- The build for 64-bit ARM, under QEMU.
local parity = require("ports.parity")
local t = require("support.test")

local LIBRARIES =
  "build-arm-libraries/usr/lib/aarch64-linux-gnu:build-arm-libraries/lib/aarch64-linux-gnu"

t.test("games come out on ARM as on this machine, hash for hash", function()
  local qemu = "qemu-aarch64 -L /usr/aarch64-linux-gnu -E LD_LIBRARY_PATH=" .. LIBRARIES
  parity.compare(parity.through(qemu .. " build-arm/luamino"))
end)
