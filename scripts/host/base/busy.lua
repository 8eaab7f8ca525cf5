--- Keeps a front end answering while scripts work for long, and lets the player stop that work.
---
--- The front end gives `attend` a notice, and calls `answered` as each frame begins. Once a
--- frame is late, the notice is called from the midst of the scripts' work. Code that can do
--- without the rest of some work runs it through `attempt`. A call into a rules state that is
--- stopped is undone, so a game is then exactly as it was before that call.
local fault = require("host.base.fault")
local on_close = require("host.base.on_close")
local sandbox = require("luamino.sandbox")
local system = require("luamino.system")
local text = require("host.base.text")

local busy = {
  --- How often work has been found late. It tells that some work was slow without timing it.
  delays = 0,
  --- A frame is late after so many nanoseconds.
  patience = 80000000,
}

--- What it takes to stop some work once a frame is late.
---@alias luamino.StopOn
---| "request" # the player asks for that, or closes the program
---| "input" # any key, button or pointer: the work can be done later
---| "delay" # nothing but that this work itself has made it late

--- Neither method may use a sandbox.
---@class luamino.BusyNotice
---@field look fun(self: luamino.BusyNotice): ("request"|"input")? the most that the player has done
---@field show fun(self: luamino.BusyNotice, progress: number?, stop_on: luamino.StopOn?)

local RANKS = { delay = 0, input = 1, request = 2 }

---@type luamino.BusyNotice?, luamino.StopOn?, (fun(): number)?
local notice, stop_on, progress
local answered_at, attempted_at, shown_at = 0, 0, 0

---@param can_stop boolean
---@return boolean stops
local function attend_to_player(can_stop)
  local now = system.now()
  if not notice or now - answered_at < busy.patience then return false end
  busy.delays = busy.delays + 1
  local done = notice:look() or now - attempted_at >= busy.patience and "delay"
  if can_stop and stop_on and done and RANKS[done] >= RANKS[stop_on] then return true end
  if now - shown_at < busy.patience then return false end
  notice:show(progress and math.max(0, math.min(1, progress())), stop_on)
  shown_at = system.now()
  return false
end

---@param kind luamino.StopOn?
local function set_stop_on(kind)
  stop_on = kind
  sandbox.set_stoppable(kind ~= nil)
end

---@param can_stop boolean
---@return table? reason
local function heartbeat(can_stop)
  local ok, stops = xpcall(attend_to_player, debug.traceback, can_stop)
  if not ok then
    notice = nil
    text.warn("luamino: " .. tostring(stops))
  end
  if not (ok and stops) then return nil end
  -- What is tidied up on the way out is not to be stopped as well.
  set_stop_on(nil)
  return fault.STOPPED
end

--- Lets the notice in from the midst of the host's own work, which it cannot stop.
function busy.check_in()
  heartbeat(false)
end

--- Lets a notice look after the player while this thread's scripts work.
---@param new luamino.BusyNotice
---@return table attendance which ends when it is closed
function busy.attend(new)
  notice = new
  sandbox.on_heartbeat(heartbeat)
  busy.answered()
  return on_close(function()
    notice = nil
    sandbox.on_heartbeat(nil)
  end)
end

--- Says that the front end is up to date with the player's input.
function busy.answered()
  answered_at = system.now()
end

--- Has the notice show how far the work has got.
---@param measure fun(): number from 0 to 1; it must not use a sandbox
---@return table report which ends when it is closed
function busy.progress(measure)
  local outer = progress
  progress = outer or measure
  return on_close(function()
    progress = outer
  end)
end

---@param outer luamino.StopOn?
---@param ok boolean
local function finish(outer, ok, ...)
  set_stop_on(outer)
  if not ok and (...) ~= fault.STOPPED then error((...), 0) end
  if ok then return true, ... end
  return false
end

--- Calls a function that may be stopped in any of its calls into a rules state. Its errors pass on.
---@param kind luamino.StopOn? nil keeps it from being stopped, even within another attempt
---@param action function it must not yield
---@return boolean finished
---@return any ... its results
function busy.attempt(kind, action, ...)
  local outer = stop_on
  attempted_at = system.now()
  set_stop_on(kind)
  return finish(outer, xpcall(action, fault.add_traceback, ...))
end

return busy
