--- usage: build/tests/memory/failing tests/memory/sweep.lua POINTS [SEED]
--- Makes each trial run out of each kind of memory, at up to POINTS of its allocations. It must then
--- give its usual result or a clean error, and afterwards its usual result. Reports in TAP.
local core = require("luamino.core")
local fault = require("host.base.fault")
local system = require("luamino.system")

package.path = system.data_folder .. "/tests/?.lua;" .. package.path
local trials = require("memory.trials")

---@type function from failing.c
local failing = _G.failing

--- A rules state passes its limit, or its arena has no room at all, or the host has no memory.
local KINDS = { "limit", "arena", "host" }

local function is_clean(kind, problem)
  local message = tostring(problem)
  if message:find("not enough memory") then
    return kind == "host" or message:find("a rules state")
  end
  local is_fault = pcall(fault.catch, error, problem)
  return kind ~= "host" and is_fault and message:find("stopped for using over")
end

local function try(action, usual, kind, point)
  -- Lua collects garbage and tries again, so a passing shortage is two failures.
  local last = point % 2 == 0 and math.maxinteger or point + 1
  local _, ok, result = failing(kind, point, last, action)
  if ok and result ~= usual then error(("the result is %s, not %s"):format(result, usual), 0) end
  if not ok and not is_clean(kind, result) then error(("unclean: %s"):format(result), 0) end
  result = action()
  if result ~= usual then
    error(("afterwards the result is %s, not %s"):format(result, usual), 0)
  end
  return not ok
end

--- Returns how many points were tried, how many of them raised an error, and how many there are.
local function sweep(action, kind, points, random)
  local usual = action()
  local count = failing(kind, 0, 0, action)
  local tried, raised = math.min(points, count), 0
  for i = 0, tried - 1 do
    local point = random:integer(i * count // tried + 1, (i + 1) * count // tried)
    local ok, result = pcall(try, action, usual, kind, point)
    if not ok then error(("at allocation %d of %d: %s"):format(point, count, result), 0) end
    raised = raised + (result and 1 or 0)
  end
  assert(raised > 0, "no failure was noticed")
  return tried, raised, count
end

return function(arguments)
  local points = math.tointeger(tonumber(arguments[1] or ""))
  local seed = math.tointeger(tonumber(arguments[2] or "1"))
  if not (points and seed) or points < 1 then
    io.stderr:write("usage: failing tests/memory/sweep.lua POINTS [SEED]\n")
    return 2
  end
  io.stdout:setvbuf("line")
  local number, status, total = 0, 0, 0
  for _, trial in ipairs(trials) do
    for _, kind in ipairs(trial.kinds or KINDS) do
      number = number + 1
      local name = ("%d - %s, %s"):format(number, trial.name, kind)
      local most = trial.small and math.maxinteger or points
      local ok, tried, raised, count =
        pcall(sweep, trial.prepare(), kind, most, core.random(seed, name))
      if ok then
        total = total + tried
        print(("ok %s: %d of %d allocations, %d errors"):format(name, tried, count, raised))
      else
        status = 1
        print(("not ok %s\n# %s"):format(name, tostring(tried):gsub("\n", "\n# ")))
      end
    end
  end
  print(("# %d points in %.0f CPU seconds\n1..%d"):format(total, system.cpu_time() / 1e9, number))
  return status
end
