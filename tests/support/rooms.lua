--- Drives the window's online screens against real servers on loopback, in real time.
local Driver = require("support.ui")
local servers = require("support.server")
local system = require("luamino.system")
local t = require("support.test")

local rooms = {}

--- Runs a frame of each interface until a test passes, or a text shows in the first.
function rooms.await(uis, wanted)
  local ok, result = pcall(servers.await, tostring(wanted), function()
    for _, ui in ipairs(uis) do
      ui.app:set_time(system.now())
      ui.app:tick()
      ui:frame(system.now() - ui.now)
    end
    if type(wanted) == "string" then return uis[1]:find(wanted) end
    return wanted()
  end)
  return ok and result or error(("%s\non the screen: %s"):format(result, uis[1]:text()), 2)
end

--- An interface whose frames keep to the real clock, as a server's do.
function rooms.open(screen, ...)
  local ui = Driver.open(screen, ...)
  function ui:frame()
    return Driver.frame(self, system.now() - self.now)
  end
  return ui:frame()
end

--- Lets the menu host on a free port, with the program that is being tested.
function rooms.allow_hosting()
  servers.needs_online()
  local Hosting = require("host.server.hosting")
  local program, port = Hosting.program, Hosting.PORT
  Hosting.program, Hosting.PORT = t.binary, 0
  t.defer(function()
    Hosting.program, Hosting.PORT = program, port
  end)
end

--- Joins a room, or with a setup makes it. Returns the interface and its client.
function rooms.enter(server, code, name, setup, more)
  local request = more or {}
  request.place, request.name = { server = server.url, code = code }, name
  request.setup, request.rules = setup, setup and require("host.online.rules").pack(setup)
  local ui = rooms.open("online.room", request)
  local client = ui.app.stack[1].visit.client
  rooms.await({ ui }, function()
    return client.room and client.room.rules
  end)
  return ui, client
end

return rooms
