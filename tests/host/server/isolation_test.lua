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

t.test("a mod that passes the system's limit on CPU time ends its room's match alone", function()
  local server = servers.start("--allow-mods --limit match_cpu_seconds=1")
  local plain, guest = servers.duel(server.url .. "/plain")
  -- It keeps up with the match, so only the total of its time is too much.
  local owner =
    servers.duel(server.url .. "/a", mod("on_frame = function() for _ = 1, 1e6 do end end"))
  servers.await("its end", function()
    plain:ping()
    guest:ping()
    return not confined(server)[1]
  end)
  -- On a crowded machine, the process may be starved before it has had its second.
  local problem = owner:await("result").problem
  assert(problem:find("was ended by signal") or problem:find("took too long"), problem)
  t.equal(servers.forfeit(plain, guest).winner, 1)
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

t.test("a large mod reaches every player, while all the rooms' mods fit their limit", function()
  local server, noise = servers.start("--allow-mods --limit mod_megabytes=3"), {}
  for i = 1, 8000 do
    noise[i] = require("luamino.service").random(256)
  end
  t.write("mod/noise.png", table.concat(noise))
  local setup = mod("")
  t.write("mod/mode.lua", t.read(setup.mode) .. '\n-- "noise.png"')
  local owner = servers.create(server.url .. "/a")
  owner:choose(setup)
  local files = owner:await("rules").files
  assert(#files > 2000000 and servers.join(server.url .. "/a"):await("rules").files == files)
  local late = servers.create(server.url .. "/b")
  late:choose(setup)
  t.contains(late:refusal(), "limit of 3 MB of mods")
end)

t.test("rules that are slow to check get a process of their own", function()
  servers.needs_online()
  local Simulators, system = require("host.server.simulators"), require("luamino.system")
  local simulators, heavy, program =
    Simulators.new(require("host.server.limits")), Simulators.HEAVY, system.executable
  system.executable = t.binary
  t.defer(function()
    simulators:close()
    Simulators.HEAVY, system.executable = heavy, program
  end)
  for threshold, use in pairs({ [0] = "own", [math.maxinteger] = "shared" }) do
    Simulators.HEAVY = threshold
    local rules, reply = { setup = { mode = "zen", match = "versus" } }, nil
    local tenant = {
      id = 1,
      on_failure = error,
      on_reply = function(given)
        reply = given
      end,
    }
    simulators:send(tenant, { type = "check", rules = rules, bots = 0 })
    servers.await("the check", function()
      simulators:update(system.now())
      return reply
    end)
    simulators:send(tenant, { type = "start", rules = rules, bots = 0 })
    t.equal(tenant.match.process.use, use)
    Simulators.leave(tenant)
  end
end)

t.test(
  "full processes take another match while they keep up, and not once they are behind",
  function()
    servers.needs_online()
    local simulators, lag, asked = require("host.server.simulators").new({}), 0, 0
    local child = {
      lag = function()
        return lag
      end,
      ask = function()
        asked = asked + 1
      end,
    }
    child.update, child.is_busy = function() end, function()
      return true
    end
    for i = 1, require("luamino.system").cores do
      simulators.processes[i] = { child = child, use = "shared", matches = 100 }
    end
    local causes = {}
    for id, behind in ipairs({ 0, 1000000000 }) do
      lag = behind
      local tenant = {
        id = id,
        on_failure = function(cause)
          causes[id] = cause
        end,
      }
      simulators:send(tenant, { type = "start", bots = 0 })
      simulators:update(0)
    end
    t.equal(
      { asked, causes },
      { 1, { [2] = "the server is too busy for another match; try again later" } }
    )
  end
)

t.test("a room that passes either limit on memory is told which, and no other notices", function()
  local server = servers.start("--allow-mods")
  local hog = 'on_frame = function() local _ = ("x"):rep(1 << 27) end'
  local problem = servers.duel(server.url .. "/a", mod(hog)):await("result").problem
  t.contains(problem, "mode.lua:1:", "64 MB")
  -- The address sanitizer cannot run under a limit on addresses.
  if t.read("/proc/self/maps"):find("asan") then return end
  server = servers.start("--allow-mods --limit match_megabytes=100")
  local plain, guest = servers.duel(server.url .. "/plain")
  local owner = servers.create(server.url .. "/a")
  owner:choose(mod())
  t.contains(owner:refusal(), "more memory than its limit of 100 MB")
  t.equal({ confined(server), servers.forfeit(plain, guest).winner }, { {}, 1 })
end)

t.test("joining the list of rooms says what that address is", function()
  local done = t.luamino({ "sim", "zen", "--join", servers.start().url .. "/rooms", "--watch" })
  t.contains(done.err, "the server's list of rooms")
end)

t.test("results that find no room while the database is away go to the log", function()
  servers.needs_online()
  local store, stderr, lines = require("host.server.store").new("away", nil, error), io.stderr, {}
  t.defer(function()
    io.stderr = stderr -- luacheck: ignore
  end)
  io.stderr = { -- luacheck: ignore
    write = function(_, ...)
      table.insert(lines, table.concat({ ... }))
    end,
  }
  for seed = 1, 10001 do
    store:save({ room = "a", players = {}, seed = seed })
  end
  t.equal({ #store.unsaved, #lines }, { 10000, 1 })
  t.contains(lines[1], "unsaved", "10001")
end)
