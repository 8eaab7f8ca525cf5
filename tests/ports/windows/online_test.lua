-- A match on loopback, between Windows and Linux.
local Window = require("support.window")
local json = require("host.base.json")
local t = require("support.test")

local WINDOWS = "wine " .. t.quote(t.root .. "/build-windows/luamino/bin/luamino.exe")

t.test("Windows hosts a mod's match, and players on both systems agree on how it ends", function()
  t.write("short.lua", 'return { kind = "mode", goal = { pieces = 3 } }')
  local shell = setmetatable({}, Window)
  local server = shell:spawn(WINDOWS .. " serve --listen 127.0.0.1:0 --allow-mods 2>server.log")
  local join = "timeout 200 %s sim short.lua --join " .. server:read("l") .. "/a --bot greedy"
  local states = {}
  for i, player in ipairs({
    shell:spawn(join:format(WINDOWS)),
    shell:spawn(join:format(t.quote(t.binary))),
  }) do
    states[i] = assert(json.decode(player:read("a")), t.read(t.folder .. "/server.log"))
  end
  assert(states[1].hash)
  t.equal(states[1].match.seat + states[2].match.seat, 3)
  states[1].match.seat = states[2].match.seat
  t.equal(states[1], states[2])
end)
