--- A server that a front end starts for its player. It is a child process, and ends with its parent
--- at the latest.
---
---     local hosting = Hosting.start({ is_shared = true, allow_mods = true })
---     hosting:update() -- each frame, until it has a `url` or a `problem`
---     -- Join hosting.url .. "/new", and show hosting:links(code) and hosting.reach.
---     hosting:stop()
local Subprocess = require("host.base.subprocess")
local address = require("host.base.address")
local reach = require("host.server.reach")
local system = require("luamino.system")

---@class luamino.Hosting
---@field url? string the ws:// address for this machine's own player, once it listens
---@field problem? string why it has ended, or never began
---@field reach luamino.Reach who can connect
---@field private hosts string[]
---@field private port? integer
---@field private listens string
---@field private allow_mods? boolean
---@field private takes_any_port? boolean
---@field private child luamino.Subprocess
local Hosting = {}
Hosting.__index = Hosting

Hosting.program = system.executable

--- It is tried first, so that a rule in a firewall or a router goes on working.
Hosting.PORT = 7640

--- In milliseconds.
Hosting.GRACE = 300

---@private
function Hosting:launch()
  local listen = address.join(self.listens, self.takes_any_port and 0 or Hosting.PORT)
  local words = {
    "serve",
    "--listen",
    listen,
    "--database",
    "none",
    "--stop-on-eof",
    self.allow_mods and "--allow-mods" or nil,
  }
  self.child = Subprocess.start_quiet(Hosting.program, table.unpack(words))
end

--- Without `is_shared`, only this machine can connect.
---@param options { is_shared: boolean?, allow_mods: boolean? }
---@return luamino.Hosting
function Hosting.start(options)
  local self = setmetatable({ allow_mods = options.allow_mods }, Hosting)
  self.listens = options.is_shared and "0.0.0.0" or "127.0.0.1"
  self.reach, self.hosts = reach(self.listens)
  self:launch()
  return self
end

--- Never waits.
function Hosting:update()
  if self.problem then return end
  local line, cause = self.child:line(0)
  if line and not self.url then
    self.port = math.tointeger(tonumber(line:match(":(%d+)$") or ""))
    self.url = self.port and "ws://127.0.0.1:" .. self.port
  elseif cause == "gone" then
    local ending = self.child:close(100)
    if self.url or self.takes_any_port then
      self.problem, self.url = "the server " .. ending, nil
    else
      self.takes_any_port = true
      self:launch()
    end
  end
end

--- The links by which others join a room, one for each of this machine's addresses.
---@param code string
---@return string[]
function Hosting:links(code)
  local links = {}
  for i, host in ipairs(self.port and self.hosts or {}) do
    links[i] = ("http://%s/%s"):format(address.join(host, self.port), code)
  end
  return links
end

--- Gives the server a moment to tell its players.
function Hosting:stop()
  self.child:close(Hosting.GRACE)
  self.problem, self.url = self.problem or "the server was stopped", nil
end

return Hosting
