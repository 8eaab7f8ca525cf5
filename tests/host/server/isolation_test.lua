-- What goes wrong with one room's rules ends that room's match alone.
local servers = require("support.server")
local t = require("support.test")

local function mod(hooks)
  local source = ('return { kind = "mode", extends = "zen", %s }'):format(hooks or "")
  return { mode = t.write("mod/mode.lua", source), match = "versus" }
end

--- The processes of a server that have a limit on their CPU time, each with its limits as text.
local function confined(server)
  local found = {}
  for _, id in ipairs(server:children("simulator")) do
    local limits = t.read("/proc/" .. id .. "/limits"):gsub(" +", " ")
    if limits:find("Max cpu time %d") then table.insert(found, { id = id, limits = limits }) end
  end
  return found
end

t.test(
  "a mod has a limited process of its own, whose stalling and death touch no other room",
  function()
    local server = servers.start("--allow-mods --limit processes=1,match_cpu_seconds=77")
    local plain, guest = servers.duel(server.url .. "/plain")
    local modded = servers.duel(server.url .. "/modded", mod())
    local own = confined(server)
    t.equal(#own, 1)
    t.contains(own[1].limits, "Max cpu time 77 77", "Max file size 0 0", "Max open files 32 32")
    servers.signal(own[1].id, "STOP")

    local late = servers.create(server.url .. "/late")
    late:choose(mod())
    t.contains(late:refusal(), "limit of 1 rooms with mods or bots")
    t.equal(servers.forfeit(plain, guest).winner, 1)

    servers.signal(own[1].id, "KILL")
    assert(modded:await("result").problem)
    modded:ping()
    t.equal(server:metric('processes{use="own"}'), 0)
  end
)

t.test("a mod that never returns ends its match, and its process goes", function()
  local server = servers.start("--allow-mods")
  local owner = servers.duel(server.url .. "/a", mod("on_frame = function() while true do end end"))
  t.contains(owner:await("result").problem, "the rules failed on the server")
  t.equal({ confined(server), server:metric("matches") }, { {}, 0 })
end)

t.test("bots get a process of their own, which ends with the server", function()
  local server = servers.start()
  local owner = servers.create(server.url .. "/a")
  owner:choose()
  owner:send({ type = "add_bot", id = "greedy", speed = 2 })
  owner:get_ready()
  owner:await("check")
  local id = confined(server)[1].id
  servers.signal(server.id, "KILL")
  servers.await("its end", function()
    local ok, status = pcall(t.read, "/proc/" .. id .. "/stat")
    return not (ok and status) or status:find("%) Z ")
  end)
end)

t.test("a shared process that dies is replaced", function()
  local server = servers.start()
  local owner = servers.duel(server.url .. "/a")
  for _, id in ipairs(server:children("simulator")) do
    servers.signal(id, "KILL")
  end
  t.contains(owner:await("result").problem, "was ended by signal 9")
  servers.await("both to be missed", function()
    return server:metric('processes{use="checks"}') == 0
  end)
  servers.duel(server.url .. "/b"):await("check")
end)
