--- Chooses the process in which each room's rules run. None run beside the sockets.
---
--- Light matches of the shipped rules share a few processes. A room with a mod, with bots or with
--- heavy rules gets one of its own. Rules are checked apart from all matches, which so never wait
--- for a lobby.
local Child = require("host.server.child")
local log = require("host.server.log")
local system = require("luamino.system")

local MEGABYTE = 1024 * 1024

--- Each bot has a sandbox, which reserves this much.
local BOT_MEGABYTES = 160

--- Another shared process starts, up to one a core, when each has so many matches.
local COMFORTABLE = 64

--- Past that, no match is added to a process that is this many nanoseconds behind.
local OVERLOADED = 500000000

---@class luamino.SimulatorProcess
---@field child luamino.Child
---@field use "checks"|"shared"|"own"
---@field matches integer
---@field cpu_time integer
---@field memory integer

---@alias luamino.SimulatorLease { process: luamino.SimulatorProcess?, refusal: string? }

--- What one room has running.
---@class luamino.SimulatorTenant
---@field id integer
---@field on_reply fun(reply: table)
---@field on_failure fun(cause: string)
---@field match? luamino.SimulatorLease
---@field check? luamino.SimulatorLease
---@field is_heavy? boolean

---@class luamino.Simulators
---@field processes luamino.SimulatorProcess[]
---@field past_cpu_time integer of the processes that have ended, as far as they had said
---@field failures integer
---@field private limits luamino.ServerLimits
---@field private refusals fun()[] to be called at the next update
local Simulators = {}
Simulators.__index = Simulators

--- Rules that take more than this many nanoseconds of CPU to check are heavy.
Simulators.HEAVY = 200000000

---@param limits luamino.ServerLimits
---@return luamino.Simulators
function Simulators.new(limits)
  local self = { limits = limits, processes = {}, refusals = {}, past_cpu_time = 0, failures = 0 }
  return setmetatable(self, Simulators)
end

---@private
---@param use "checks"|"shared"|"own"
---@param bots integer
---@return luamino.SimulatorProcess? process
---@return string? refusal
function Simulators:choose(use, bots)
  local count, least = 0, nil
  for _, process in ipairs(self.processes) do
    if process.use == use and not process.child.failure then
      count = count + 1
      if not least or process.matches < least.matches then least = process end
    end
  end
  local settings, limits = { bytes = 0, cpu_seconds = 0 }, self.limits
  if use == "own" then
    if count >= limits.processes then
      local words = "the server is running its limit of %d rooms with mods or bots; try again later"
      return nil, words:format(limits.processes)
    end
    settings.bytes = (limits.match_megabytes + bots * BOT_MEGABYTES) * MEGABYTE
    settings.cpu_seconds = limits.match_cpu_seconds
  elseif least and (least.matches < COMFORTABLE or count >= system.cores) then
    if least.matches < COMFORTABLE or least.child:lag() < OVERLOADED then return least end
    return nil, "the server is too busy for another match; try again later"
  end
  local process =
    { child = Child.start("simulator", settings), use = use, matches = 0, cpu_time = 0, memory = 0 }
  table.insert(self.processes, process)
  return process
end

local function ignore() end

--- Ends a room's check or its match. A reply that is still to come is dropped.
---@param tenant luamino.SimulatorTenant
---@param work "check"|"match"
local function release(tenant, work)
  local process = tenant[work] and tenant[work].process
  tenant[work] = nil
  if not process then return end
  if process.use == "own" then return process.child:close("is done") end
  if work == "match" then
    process.matches = process.matches - 1
    if not process.child.failure then
      process.child:ask({ tenant.id, { type = "stop" } }, ignore)
    end
  end
end

--- Passes on a room's message. The answer never comes from inside this call.
---@param tenant luamino.SimulatorTenant
---@param message table
function Simulators:send(tenant, message)
  local kind = message.type
  local work = kind == "check" and "check" or "match"
  if kind == "start" then release(tenant, "check") end
  if kind ~= "advance" then release(tenant, work) end
  if kind == "check" or kind == "start" then
    local is_own = message.has_mod or message.bots > 0 or tenant.is_heavy
    local use = is_own and "own" or kind == "check" and "checks" or "shared"
    local process, refusal = self:choose(use, message.bots)
    tenant[work] = { process = process, refusal = refusal }
    if process and use == "shared" then process.matches = process.matches + 1 end
  end
  local lease = tenant[work]
  if not lease then return end

  local function on_reply(reply, cause)
    if tenant[work] ~= lease then return end
    if cause or reply.problem or work == "check" then release(tenant, work) end
    if cause or reply.problem then
      self.failures = self.failures + 1
      if reply then log("bug", { problem = reply.problem }) end
      return tenant.on_failure(cause or "the server failed to run the rules")
    end
    if work == "check" then
      tenant.is_heavy = not message.has_mod and (reply.cpu_time or 0) > Simulators.HEAVY
    end
    if reply[1] then tenant.on_reply(reply[1]) end
  end

  local child = lease.process and lease.process.child
  if child and not child.failure then
    return child:ask({ tenant.id, message }, function(reply, cause)
      on_reply(reply, cause and "the process that ran the rules " .. cause)
    end)
  end
  table.insert(self.refusals, function()
    on_reply(nil, child and "the process that ran the rules " .. child.failure or lease.refusal)
  end)
end

---@param tenant luamino.SimulatorTenant
function Simulators.leave(tenant)
  release(tenant, "check")
  release(tenant, "match")
end

--- Returns whether any reply is awaited.
---@param now integer
---@return boolean
function Simulators:update(now)
  local is_busy, processes = false, self.processes
  while self.refusals[1] do
    table.remove(self.refusals, 1)()
  end
  for i = #processes, 1, -1 do
    local process = processes[i]
    process.child:update(now)
    if process.child.failure and not process.child:is_busy() then
      self.past_cpu_time = self.past_cpu_time + process.cpu_time
      table.remove(processes, i)
    end
  end
  for _, process in ipairs(processes) do
    is_busy = is_busy or process.child:is_busy()
  end
  return is_busy or self.refusals[1] ~= nil
end

--- Asks each process what it has used. That also finds those that have died while idle.
function Simulators:take_stock()
  for _, process in ipairs(self.processes) do
    if not process.child.failure then
      process.child:ask({}, function(reply)
        if not reply then return end
        process.cpu_time = math.tointeger(reply.cpu_time) or 0
        process.memory = math.tointeger(reply.memory) or 0
      end)
    end
  end
end

function Simulators:close()
  for _, process in ipairs(self.processes) do
    process.child:close()
  end
end

return Simulators
