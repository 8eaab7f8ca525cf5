--- The server's figures, in Prometheus's text format.
local sorted_keys = require("host.base.sorted_keys")
local system = require("luamino.system")

---@param server luamino.Server
---@return string
return function(server)
  local lines, simulators = {}, server.simulators
  --- A name that ends in "_total" is a counter. A table of values is by the label.
  local function add(name, help, value, label)
    name = "luamino_" .. name
    local kind = name:find("_total$") and "counter" or "gauge"
    lines[#lines + 1] = ("# HELP %s %s\n# TYPE %s %s\n"):format(name, help, name, kind)
    if not label then table.insert(lines, ("%s %s\n"):format(name, value)) end
    for _, key in ipairs(label and sorted_keys(value) or {}) do
      lines[#lines + 1] = ('%s{%s="%s"} %s\n'):format(name, label, key, value[key])
    end
  end

  local playing, processes = 0, { checks = 0, shared = 0, own = 0 }
  for _, hosted in pairs(server.rooms.by_code) do
    if hosted.match then playing = playing + 1 end
  end
  local cpu_time, memory = simulators.past_cpu_time, 0
  for _, process in ipairs(simulators.processes) do
    processes[process.use] = processes[process.use] + 1
    cpu_time, memory = cpu_time + process.cpu_time, memory + process.memory
  end

  local totals = server.totals
  add("connections", "Open connections.", server.connection_count)
  add("rooms", "Open rooms.", server.rooms.count)
  add("matches", "Matches being played.", playing)
  add("matches_total", "Matches that have been finished.", server.rooms.matches)
  add("processes", "Processes that run rules.", processes, "use")
  add(
    "rules_failures_total",
    "Checks and matches whose process failed or was refused.",
    simulators.failures
  )
  add("received_messages_total", "WebSocket messages received.", totals.messages)
  add("received_bytes_total", "Bytes in those messages.", totals.received)
  add("sent_bytes_total", "Bytes in the WebSocket messages sent.", totals.sent)
  add("refusals_total", "Connections that were refused or cut off.", server.refusals, "cause")
  add(
    "slow_turns_total",
    "Times that the relay worked for over 10 ms without a break.",
    totals.slow_turns
  )
  add(
    "cpu_seconds_total",
    "CPU time used.",
    { relay = system.cpu_time() / 1e9, rules = cpu_time / 1e9 },
    "part"
  )
  add(
    "peak_memory_bytes",
    "The most that the living processes have had resident.",
    { relay = system.peak_memory(), rules = memory },
    "part"
  )
  add("database_up", "0 if the last use of the database failed.", server.store.problem and 0 or 1)
  add("unsaved_results", "Results that are waiting for the database.", #server.store.unsaved)
  add("lost_results_total", "Results that went only to the log.", server.store.lost)
  return table.concat(lines)
end
