-- The files of packaging/server, with the real nginx and PostgreSQL. Only their ports and paths are
-- changed.
local json = require("host.base.json")
local servers = require("support.server")
local t = require("support.test")

local await = servers.await

local function shipped(name)
  return t.read(t.root .. "/packaging/server/" .. name)
end

local function replace(text, old, new)
  local result, count = text:gsub(old:gsub("%p", "%%%0"), function()
    return new
  end)
  assert(count > 0, "the shipped file no longer has " .. old)
  return result
end

local function output(command)
  local run = t.shell(command)
  t.equal(run.status, 0, command .. "\n" .. run.err)
  return (run.out:gsub("\n$", ""))
end

local function find(pattern)
  servers.needs_online()
  return t.shell("ls -d " .. pattern).out:match("([^\n]+)\n$") or t.skip("it needs " .. pattern)
end

--- A database that listens only in a folder of its own. It will not run as root.
local function postgres()
  local bin = find("/usr/lib/postgresql/*/bin/initdb"):gsub("/initdb$", "")
  local folder, as = output("mktemp -d"), "setpriv --pdeathsig QUIT "
  if output("id -u") == "0" then
    output("chown nobody " .. folder)
    as = as .. "--reuid nobody --regid nogroup --clear-groups "
  end
  as = ("env -C %s %s%s/"):format(folder, as, bin)
  t.defer(function()
    os.execute("rm -rf " .. folder)
  end)
  output(as .. "initdb -D data -U luamino -A trust -E UTF8 --locale C --no-sync")
  local database = { url = ("postgresql://luamino@/postgres?host=%s"):format(folder) }
  function database.run(sql)
    local connection = require("luamino.postgres").open(database.url)
    local rows = connection and connection:run(sql)
    if connection then connection:close() end
    return rows
  end
  function database.start()
    local child =
      servers.spawn(as .. ("postgres -D data -k %s -h '' -F 2>>postgres.log"):format(folder))
    local id = servers.read(child, "^(%d+)\n")
    function database.stop()
      if id then servers.signal(id, "INT") end
      id = nil
      child:close(30000)
    end
    t.defer(database.stop)
    await("PostgreSQL", function()
      return database.run("SELECT 1")
    end)
  end
  database.start()
  return database
end

--- Starts a worker as systemd would: by the unit's command, with the variables of its file.
local function worker(name, database)
  local variables = replace(shipped(name .. ".env"), "postgresql:///luamino", t.quote(database.url))
  local listen = variables:match("\nLISTEN=(%S+)")
  t.write(name .. ".env", replace(variables, listen, "127.0.0.1:0"))
  local command = replace(shipped("luamino@.service"):match("\nExecStart=([^\n]*)"), "%i", name)
  command = replace(command, "/usr/bin/luamino", t.quote(t.binary))
  t.write(name .. ".sh", (". ./%s.env\nset -f\nexec %s\n"):format(name, command))
  local server = servers.run("sh " .. name .. ".sh")
  server.listen = listen
  return server
end

--- Returns its port for TLS, and a plain one to the same server.
local function nginx(workers)
  local program, hubs, ports = find("/usr/sbin/nginx"), {}, {}
  output(
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test "
      .. "-addext subjectAltName=DNS:localhost -out fullchain.pem -keyout privkey.pem"
  )
  for i = 1, 3 do
    local options =
      { host = "127.0.0.1", max_connections = 1, max_message = 1, max_queue = 1, max_buffered = 1 }
    hubs[i] = require("luamino.hub").open(options)
    ports[i] = hubs[i]:port()
  end
  local site = replace(shipped("nginx.conf"), "/etc/letsencrypt/live/play.example.org", t.folder)
  site = replace(site, "listen 443 ssl;", ("listen 127.0.0.1:%d ssl;"):format(ports[1]))
  site = replace(site, "listen [::]:443 ssl;", ("listen 127.0.0.1:%d;"):format(ports[2]))
  site = replace(site, "listen 80;", ("listen 127.0.0.1:%d;"):format(ports[3]))
  site = replace(site, "listen [::]:80;", "")
  for _, server in ipairs(workers) do
    site = replace(site, server.listen, "127.0.0.1:" .. server.port)
  end
  t.write("site.conf", site)
  local temporary = ("client_body proxy fastcgi uwsgi scgi"):gsub("%S+", "%0_temp_path temp;")
  local main =
    "daemon off; master_process off; pid nginx.pid; events {} http { %s include site.conf; }"
  t.write("nginx.conf", main:format(temporary))
  for _, hub in ipairs(hubs) do
    hub:free()
  end
  local child = servers.spawn(program .. ' -p "$PWD" -c nginx.conf -e nginx.log')
  await("nginx", function()
    assert(child:read(0), "nginx has stopped")
    return t.shell("test -s nginx.pid").status == 0
  end)
  t.contains(select(3, servers.get(ports[3], "/duel")), "Location: https://127.0.0.1/duel")
  return ports[1], ports[2]
end

--- What a new process learns from a wss:// address, when it trusts the certificates of one file.
local function dial(url, trusted)
  t.write(
    "dial.lua",
    ([[return function()
    local message, reason = require("luamino.websocket").connect(%q):receive(60000)
    io.write(message or reason)
  end]]):format(url)
  )
  local script = t.root:gsub("[^/]+", ".."):sub(2) .. t.folder .. "/dial.lua"
  local lua = t.quote(require("luamino.system").executable)
  return output(("SSL_CERT_FILE=%s %s %s"):format(trusted, lua, t.quote(script)))
end

t.test(
  "two workers share a list and results behind nginx, and outlive each other and the database",
  function()
    local database = postgres()
    local workers = { worker("a", database), worker("b", database) }
    local secure, port = nginx(workers)
    local url = "ws://127.0.0.1:" .. port

    t.equal(dial(("wss://localhost:%d/rooms"):format(secure), "fullchain.pem"), "[]")
    t.contains(dial(("wss://localhost:%d/rooms"):format(secure), "/dev/null"), "not trusted")
    t.contains(dial(("wss://127.0.0.1:%d/rooms"):format(secure), "fullchain.pem"), "not trusted")
    t.equal({ servers.get(port, "/health"), (servers.get(port, "/metrics")) }, { 200, 404 })

    local owners = {}
    await("a room on each worker", function()
      local owner = servers.create(url .. "/new")
      owners[owner.code:sub(1, 1)] = owner
      return owners.a and owners.b
    end)
    for _, owner in pairs(owners) do
      owner:send({ type = "configure", is_listed = true })
      t.equal(servers.join(url .. "/" .. owner.code:upper()):await("welcome").code, owner.code)
    end
    servers.create(url .. "/chosen")
    for _, path in ipairs({ "/chosen", "/chosen/", "/chosen" }) do
      servers.join(url .. path):await("welcome")
    end
    local function await_list(at, want)
      await("the list " .. want, function()
        local names = {}
        for i, room in ipairs(json.decode((select(2, servers.get(at, "/rooms"))))) do
          names[i] = room.code:sub(1, 1)
        end
        table.sort(names)
        owners.b:ping()
        return table.concat(names) == want
      end)
    end
    await_list(workers[1].port, "ab")
    await_list(workers[2].port, "ab")

    servers.signal(workers[1].id, "KILL")
    t.fails(function()
      owners.a:await("chat")
    end, "closed")
    await_list(workers[2].port, "b")

    database.stop()
    await("the failure", function()
      return workers[2]:metric("database_up") == 0
    end)
    local name = "ü'); DROP $1 \\"
    local owner, guest = servers.duel(url .. "/new", nil, name)
    t.equal(servers.forfeit(owner, guest).winner, 1)
    t.equal(workers[2]:metric("unsaved_results"), 1)
    database.start()
    await("the saving", function()
      return workers[2]:metric("unsaved_results") == 0
    end)
    t.equal(
      database.run("SELECT worker, room, winner FROM results"),
      { { worker = "b", room = owner.code, winner = name } }
    )

    t.equal(workers[2]:stop(), 0)
    t.equal(database.run("SELECT rooms FROM workers WHERE name = 'b'"), { { rooms = "[]" } })
  end
)

t.test("systemd accepts the unit", function()
  local analyze = find("/usr/bin/systemd-analyze")
  t.write("luamino@.service", replace(shipped("luamino@.service"), "/usr/bin/luamino", t.binary))
  local run = t.shell(analyze .. " verify --man=no --recursive-errors=no ./luamino@.service")
  t.equal({ run.status, run.err:match("[^\n]*luamino@[^\n]*") }, { 0 })
end)
