local Hosting = require("host.server.hosting")
local json = require("host.base.json")
local reach = require("host.server.reach")
local servers = require("support.server")
local sqlite = require("luamino.sqlite")
local t = require("support.test")

t.test("rooms get codes, and only those that their owners list are listed", function()
  local server = servers.start()
  t.equal(server.url, "ws://127.0.0.1:" .. server.port)
  local short, long =
    servers.create(server.url .. "/new"), servers.create(server.url .. "/new-private")
  t.equal({ #short.code, #long.code }, { 6, 24 })
  t.equal(servers.join(server.url .. "/" .. short.code:upper()):await("welcome").code, short.code)
  t.equal({ server:get("/rooms") }, { 200, "[]", (select(3, server:get("/rooms"))) })
  short:send({ type = "configure", is_listed = true })
  short:await("room", function(room)
    return room.is_listed
  end)
  local _, page = server:get("/rooms")
  local list = json.decode(page)
  t.equal({ #list, list[1].code, list[1].players }, { 1, short.code, 2 })
  t.equal(servers.join(server.url .. "/rooms", false).socket:receive(60000), page)
  t.contains(server:log(), "room=" .. short.code)
  assert(not server:log():find(long.code, 1, true), "the log gives away a private room")
end)

t.test("a result is saved with its names as text, and SIGTERM tells everyone", function()
  local server, name = servers.start(), [[a'); DROP x="1\]]
  local owner, guest = servers.duel(server.url .. "/duel", nil, name)
  t.equal(server:metric("matches"), 1)
  t.equal(servers.forfeit(owner, guest).winner, 1)
  t.equal(server:metric("matches_total"), 1)
  servers.signal(server.id, "TERM")
  t.equal(owner:refusal(), "the server is stopping")
  owner.socket:close()
  t.equal(server.child:close(60000), 0)
  local database <close> = assert(sqlite.open(t.home .. "/server.sqlite"))
  t.equal(database:run("SELECT room, winner FROM results"), { { room = "duel", winner = name } })
  t.contains(server:log(), [[ join name="a'); DROP x=\"1\\" room=duel]], " stop\n")
end)

t.test("a result that the database cannot take goes to the log", function()
  t.write("broken.sqlite", ("not a database"):rep(100))
  local server = servers.start("--database broken.sqlite")
  local owner, guest = servers.duel(server.url .. "/duel", nil, "Ana")
  servers.forfeit(owner, guest)
  owner.socket:close()
  servers.await("the failure", function()
    return server:metric("database_up") == 0
  end)
  t.equal(
    { server:metric("unsaved_results"), (server:get("/health")), server:stop() },
    { 1, 200, 0 }
  )
  t.contains(server:log():match(" unsaved [^\n]*"), "Ana", "duel")
end)

t.test("the site's files are served, and nothing outside it", function()
  local large = ("0123456789"):rep(100000)
  t.write("site/index.html", "<page>")
  t.write("site/game/a.wasm", large)
  t.write("site/manual/index.html", "<manual>")
  t.write("site/.hidden", "secret")
  t.write("site-secret.txt", "secret")
  t.posix_only()
  t.equal(t.shell("ln -s ../site-secret.txt site/link.txt && ln -s .. site/up").status, 0)
  local server = servers.start("--site site")
  local status, body, head = server:get("/game/a.wasm")
  assert(status == 200 and body == large)
  t.contains(head, "Content-Type: application/wasm\r\n", "Content-Length: 1000000\r\n")
  local function get(...)
    return { table.unpack({ server:get(...) }, 1, 2) }
  end
  t.equal(get("/game/a.wasm", "If-None-Match: " .. head:match("ETag: (.-\n)")), { 304, "" })
  t.equal(get("/game/a.wasm", "", "HEAD"), { 200, "" })
  t.equal({ get("/"), get("/any-Room?x=1") }, { { 200, "<page>" }, { 200, "<page>" } })
  t.equal(get("/manual/"), { 200, "<manual>" })
  t.contains(select(3, server:get("/any-Room/")), " 302 ", "Location: ../any-Room\r\n")
  t.equal(get("/", "", "DELETE")[1], 405)
  local outside = "/.hidden /link.txt /up/site-secret.txt /../site-secret.txt /%2e%2e/site-secret.txt "
    .. "/game/..%2f..%2fsite-secret.txt /..\\site-secret.txt /game/ -secret.txt"
  for path in outside:gmatch("%S+") do
    status, body = server:get(path)
    assert(status ~= 200 and not (body or ""):find("secret"), path)
  end
end)

t.test("wrong flags and a taken port are reported", function()
  local server = servers.start()
  for flags, words in pairs({
    ["--listen 127.0.0.1:" .. server.port] = "the port is taken",
    ["--listen 7640"] = "--listen takes a numeric address and a port",
    ["--limit room=1"] = "did you mean 'rooms'",
    ["--limit rooms=0"] = "a whole number from 1",
    ["--site nowhere"] = "nowhere: there is no index.html",
    ["--database postgresql:///a"] = "--worker",
    ["--database mysql://a"] = "--database takes",
    ["--proxy nginx"] = "a numeric address",
    ["--worker A-1"] = "small letters",
  }) do
    local listen = flags:find("listen") and "" or "--listen 127.0.0.1:0"
    local run = t.shell(("timeout 60 %s serve %s %s"):format(t.quote(t.binary), listen, flags))
    t.equal({ run.status, run.out }, { 2, "" }, flags)
    t.contains(run.err, words)
  end
end)

t.test(
  "a front end hosts on another port if its own is taken, and learns who can reach it",
  function()
    local taken, program, port, grace =
      servers.start(), Hosting.program, Hosting.PORT, Hosting.GRACE
    Hosting.program, Hosting.PORT, Hosting.GRACE = t.binary, tonumber(taken.port), 60000
    local hosting = Hosting.start({})
    t.defer(function()
      hosting:stop()
      Hosting.program, Hosting.PORT, Hosting.GRACE = program, port, grace
    end)
    local url = servers.await("the address", function()
      hosting:update()
      return hosting.url or hosting.problem and error(hosting.problem)
    end)
    assert(url ~= taken.url)
    local owner = servers.create(url .. "/new")
    t.equal(hosting:links(owner.code), { url:gsub("^ws", "http") .. "/" .. owner.code })
    t.equal(
      { hosting.reach, reach("192.168.1.2"), (reach("192.0.2.1")) },
      { "machine", "network", "internet" }
    )
    local socket <close> = require("host.online.dial")(hosting:links("rooms")[1])()
    t.equal(socket:receive(60000), "[]")
    hosting:stop()
    t.equal(owner:refusal(), "the server is stopping")
  end
)

t.test("no room takes a code whose link would open a page of the server's", function()
  local server = servers.start()
  for _, code in ipairs({ "health", "metrics" }) do
    t.contains(servers.join(server.url .. "/" .. code):refusal(), code, "needs another code")
  end
  t.equal(server:metric("rooms"), 0)
end)
