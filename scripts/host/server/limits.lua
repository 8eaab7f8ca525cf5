--- The limits that a host can change with `--limit NAME=N`. docs/play/hosting.md explains each.

---@class luamino.ServerLimits
local DEFAULTS = {
  connections = 5000,
  rooms = 2000,
  processes = 32,
  mod_megabytes = 512,
  connections_per_address = 64,
  rooms_per_address = 8,
  connects_per_minute = 600,
  guesses_per_minute = 20,
  messages_per_second = 200,
  kilobytes_per_second = 64,
  hello_seconds = 10,
  idle_seconds = 3600,
  match_cpu_seconds = 600,
  match_megabytes = 512,
}

return DEFAULTS
