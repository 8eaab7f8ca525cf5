--- Long work, such as saving a game of many hours, done a slice at a time so that the window goes
--- on answering. A job is a coroutine. Jobs run one after another, in the order of their adding.
local busy = require("host.base.busy")
local system = require("luamino.system")

local background = {}

--- In nanoseconds: the slice that `add` gives a job at once, and those that `step` gives.
local FIRST_SLICE, SLICE = 20000000, 2000000

--- Set by a front end that calls `step`. While it is false, `add` does the whole job at once.
background.is_sliced = false

---@type thread[]
local jobs = {}

--- When the slice is over, and when the first job has waited for long enough.
local deadline, wakes_at = 0, 0

--- Whether the caller is a job, and so may take its time.
---@return boolean
function background.is_in_job()
  return coroutine.running() == jobs[1] and coroutine.isyieldable()
end

--- To be called every few milliseconds of work. Outside a job, the front end may look about it.
function background.pause()
  if not background.is_in_job() then return busy.check_in() end
  if system.now() >= deadline then coroutine.yield() end
end

--- Lets time pass. Outside a job, the program stands still meanwhile.
---@param nanoseconds integer
function background.wait(nanoseconds)
  if not background.is_in_job() then return system.sleep(nanoseconds) end
  wakes_at = system.now() + nanoseconds
  coroutine.yield()
end

--- An error that a job does not catch ends that job, and is raised from here.
---@param slice integer
---@return boolean has_work
local function work(slice)
  deadline = system.now() + slice
  while jobs[1] and coroutine.status(jobs[1]) == "suspended" and system.now() >= wakes_at do
    local job = jobs[1]
    -- A job is not stopped along with the work that added it.
    local _, ok, problem = busy.attempt(nil, coroutine.resume, job)
    if coroutine.status(job) == "dead" then table.remove(jobs, 1) end
    if not ok then
      problem = type(problem) == "string" and debug.traceback(job, problem) or problem
      coroutine.close(job)
      error(problem, 0)
    end
    if system.now() >= deadline then return jobs[1] ~= nil end
  end
  return false
end

--- Gives the jobs a slice of time.
---@return boolean has_work false if there is no job, or it is only waiting
function background.step()
  return work(SLICE)
end

--- Runs every job to its end.
function background.finish()
  while jobs[1] do
    if not work(FIRST_SLICE) then system.sleep(math.max(0, wakes_at - system.now())) end
  end
end

--- Starts a job. A short one is done before this returns, unless others are ahead of it.
---@param job fun()
function background.add(job)
  table.insert(jobs, coroutine.create(job))
  if coroutine.status(jobs[1]) ~= "suspended" then return end
  if not background.is_sliced then return background.finish() end
  if not jobs[2] then work(FIRST_SLICE) end
end

return background
