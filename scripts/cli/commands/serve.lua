--- `luamino serve`: a server for online play.
local DEFAULT_LIMITS = require("host.server.limits")
local address = require("host.base.address")
local arguments = require("cli.flags.arguments")
local fault = require("host.base.fault")
local files = require("luamino.files")
local folders = require("host.base.folders")
local sorted_keys = require("host.base.sorted_keys")
local system = require("luamino.system")

local DEFAULT_LISTEN = "127.0.0.1:7640"

---@param word string
---@return [string, integer]?, string?
local function parse_listen(word)
  local host, port = address.split(word)
  if host == "" or host == "localhost" then host = "127.0.0.1" end
  if host and port and address.normal(host) then return { host, port } end
  return nil, "a numeric address and a port, as in 127.0.0.1:7640, 0.0.0.0:7640 or [::]:7640"
end

--- A parser of lists whose items must each pass a test.
---@param test fun(item: string): any
---@param expected string
---@return fun(word: string): string[]?, string?
local function list_of(test, expected)
  return function(word)
    local items = arguments.list(word)
    for _, item in ipairs(items) do
      if not test(item) then return nil, expected end
    end
    return items
  end
end

---@param changes string[]
---@return luamino.ServerLimits
local function limits_with(changes)
  local limits = {}
  for name, value in pairs(DEFAULT_LIMITS) do
    limits[name] = value
  end
  for _, change in ipairs(changes) do
    local name, word = change:match("^(.-)=(.*)$")
    arguments.choose("limit", name, sorted_keys(limits))
    local value, expected = arguments.integer(1, 1000000)(word)
    limits[name] = value or fault.usage("the limit %s takes %s, not '%s'", name, expected, word)
  end
  return limits
end

---@param given string?
---@return string? folder
local function find_site(given)
  if given and not files.info(given .. "/index.html") then
    fault.usage("%s: there is no index.html; `./dev web` builds the site", given)
  end
  for _, folder in ipairs({
    given or system.data_folder .. "/site",
    system.data_folder .. "/build-web/site",
  }) do
    if files.info(folder .. "/index.html") then return folder end
  end
  return nil
end

---@param flags table<string, any>
---@return string
local function find_database(flags)
  local place = flags.database or folders.data .. "/server.sqlite"
  if not require("host.server.store").is_shared(place) then
    if place:find("://") then fault.usage("--database takes a file, postgresql://... or none") end
  elseif not package.preload["luamino.postgres"] then
    fault.usage("this build cannot use PostgreSQL")
  elseif not flags.worker then
    fault.usage("workers that share a database each need a name: give --worker")
  end
  return place
end

---@type luamino.Command
return {
  summary = "hosts rooms for online play",
  usage = "[--listen HOST:PORT] [--allow-mods] [FLAG...]",
  flags = {
    {
      name = "listen",
      value = "HOST:PORT",
      parse = parse_listen,
      help = DEFAULT_LISTEN .. " by default; 0.0.0.0 lets other machines in",
    },
    { name = "allow-mods", help = "lets players bring their own mods" },
    { name = "stop-on-eof", help = "stops when its standard input ends" },
    { name = "site", value = "FOLDER", help = "serves the browser build from this folder" },
    {
      name = "database",
      value = "PLACE",
      help = "keeps results in an SQLite file, at postgresql://..., or `none`",
    },
    {
      name = "limit",
      value = "NAME=N",
      repeats = true,
      parse = list_of(function(item)
        return item:find("=")
      end, "NAME=N"),
      help = "changes a limit, such as rooms=100",
    },
    {
      name = "origin",
      value = "URL",
      repeats = true,
      parse = list_of(function(item)
        return item == "*" or item:find("^https?://[^/]+/?$")
      end, "a site, as in https://example.org, or *"),
      help = "lets pages of this web site connect",
    },
    {
      name = "proxy",
      value = "ADDRESS",
      repeats = true,
      parse = list_of(address.normal, "a numeric address"),
      help = "believes this proxy about its clients' addresses",
    },
    {
      name = "worker",
      value = "NAME",
      parse = function(word)
        return #word <= 16 and word:match("^[%l%d]+$") or nil, "up to 16 small letters and digits"
      end,
      help = "names one of several workers; it starts its rooms' codes",
    },
  },
  run = function(_, flags)
    if not package.preload["luamino.hub"] then fault.usage("this build has no online play") end
    local host, port = table.unpack(flags.listen or assert(parse_listen(DEFAULT_LISTEN)))
    local options = {
      host = host,
      port = port,
      allow_mods = flags["allow-mods"] or false,
      site = find_site(flags.site),
      database = find_database(flags),
      limits = limits_with(flags.limit or {}),
      origins = flags.origin,
      proxies = flags.proxy,
      worker = flags.worker,
    }
    require("luamino.service").catch_stop(flags["stop-on-eof"])
    local server = require("host.server").new(options)
    local reach, hosts = require("host.server.reach")(host)
    print("ws://" .. address.join(hosts[1], server.port))
    io.stdout:flush()
    require("host.server.log")("listen", {
      address = address.join(host, server.port),
      reach = reach,
      mods = options.allow_mods,
      site = options.site,
      connections = options.limits.connections,
    })
    server:run()
  end,
}
