--- Spreads the seeds of a batch over processes, and prints their results in order of seed.
---
--- Of N workers, each plays every Nth seed. A worker that gets ahead blocks once its pipe is full,
--- so nothing has to be kept in memory. After each game's lines it writes an empty one, or in the
--- place of that a fault: "!", its status, and its message as a JSON list.
local Subprocess = require("host.base.subprocess")
local fault = require("host.base.fault")
local json = require("host.base.json")
local msgpack = require("host.base.msgpack")
local on_close = require("host.base.on_close")
local system = require("luamino.system")

local jobs = {}

--- One worker's share of a batch.
---@class luamino.Job
---@field first integer seed
---@field last integer
---@field stride integer
---@field batch table what all the workers are given

--- Copies one game's lines to standard output.
---@param worker luamino.Subprocess
---@param seed integer
local function relay(worker, seed)
  while true do
    local line = worker:line()
    if line == "" then return end
    if line and line:find("^!") then
      local raise = line:find("^!1") and fault.script or fault.usage
      raise("%s", (json.decode(line:sub(3)) or {})[1])
    elseif line then
      local written, problem = io.stdout:write(line, "\n")
      if not written then fault.usage("cannot write the output: %s", problem) end
    else
      fault.script("the process that was playing seed %d %s", seed, worker:close(1000))
    end
  end
end

--- Plays the seeds from `first` to `last`.
---@param count integer how many processes, at most
---@param first integer
---@param last integer
---@param batch table plain data for each worker
function jobs.run(count, first, last, batch)
  if math.ult(last - first, count) then count = last - first + 1 end
  local workers <close> = on_close(function(started)
    for _, worker in ipairs(started) do
      worker:close()
    end
  end)
  for i = 1, count do
    workers[i] = Subprocess.start(system.executable, "--worker")
  end
  for i, worker in ipairs(workers) do
    local job = { first = first + i - 1, last = last, stride = count, batch = batch }
    worker:send(("<s4"):pack(msgpack.encode(job)))
    worker:flush()
  end
  local at = 0
  for seed = first, last do
    at = at % count + 1
    relay(workers[at], seed)
  end
end

--- Is a worker: reads a job from standard input, and plays it.
---@param prepare fun(batch: table): fun(seed: integer) gives the function that plays and prints
function jobs.serve(prepare)
  local size = io.stdin:read(4) or ""
  local job = #size == 4 and msgpack.decode(io.stdin:read((("<I4"):unpack(size))) or "")
  if type(job) ~= "table" then fault.usage("--worker is only for the processes of --jobs") end
  ---@cast job luamino.Job
  local ok, problem = fault.catch(function()
    local play = prepare(job.batch)
    for seed = job.first, job.last, job.stride do
      play(seed)
      io.stdout:write("\n"):flush()
    end
  end)
  if not ok then io.stdout:write("!", problem.status, json.encode({ problem.message }), "\n") end
end

return jobs
