-- The quick build for Windows, under Wine.
local parity = require("ports.parity")
local t = require("support.test")

t.test("games come out on Windows as on Linux, hash for hash", function()
  parity.compare(parity.through("wine build-windows-quick/luamino.exe"))
end)
