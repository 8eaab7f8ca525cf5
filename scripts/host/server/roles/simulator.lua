--- The process that runs the rules of one room or of many, under the operating system's limits.
local Simulator = require("host.online.simulator")
local fault = require("host.base.fault")
local service = require("luamino.service")
local system = require("luamino.system")

local TOO_LARGE = "they need more memory than its limit of %d MB"

--- A request is a room's number and its message. An empty one only asks what the process has used.
---@param settings { bytes: integer, cpu_seconds: integer }
---@return fun(request: table): table
return function(settings)
  if not service.confine(settings.bytes, settings.cpu_seconds) then
    fault.usage("the system would not limit a room's process")
  end
  local simulators = {}
  return function(request)
    local id, message = request[1], request[2]
    if not id then return { cpu_time = system.cpu_time(), memory = system.peak_memory() } end
    local simulator = simulators[id] or Simulator.new()
    local began = message.type == "check" and system.cpu_time()
    local ok, reply = xpcall(simulator.receive, fault.add_traceback, simulator, message)
    if ok and message.type == "start" then simulators[id] = simulator end
    if not ok or message.type == "stop" then simulators[id] = nil end
    if not simulators[id] then simulator:close() end
    if not ok and settings.bytes > 0 and tostring(reply):find("not enough memory", 1, true) then
      return { { id = message.id, problem = TOO_LARGE:format(settings.bytes >> 20) } }
    end
    if not ok then return { problem = tostring(reply) } end
    return { reply, cpu_time = began and system.cpu_time() - began or nil }
  end
end
