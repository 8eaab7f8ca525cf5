--- Hot reload of a game, for any front end. Call `poll` ten times a second. Once it returns true,
--- stop the game and call `step` in each frame, until that gives an outcome.
local Freshness = require("host.reload.freshness")
local Sources = require("host.sources")
local fault = require("host.fault")
local rerun = require("host.reload.rerun")
local system = require("luamino.system")

---@class luamino.Reloader
---@field session luamino.Session the game as of the last good reload
---@field progress? number from 0 to 1, while a reload is under way
---@field private freshness luamino.Freshness of the last attempt, good or not
---@field private job? thread
---@field private deadline number
local Reloader = {}
Reloader.__index = Reloader

--- The game is paused meanwhile, so little else wants the time.
local SLICE = 12000000

--- A replay brings its own scripts, so it never reloads.
---@param session luamino.Session
---@return luamino.Reloader
function Reloader.new(session)
  local self = setmetatable({ session = session, deadline = 0 }, Reloader)
  self.freshness = Freshness.new(session.sources)
  return self
end

---@private
---@return luamino.Reloaded
function Reloader:run()
  local sources = Sources.new()
  if self.session.entries[1] ~= "game" then
    self.freshness = self.freshness:renewed()
    return {}
  end
  local ok, outcome = fault.catch(rerun, self.session, sources, function(progress)
    self.progress = progress
    if system.now() >= self.deadline then coroutine.yield() end
  end)
  self.freshness = Freshness.new(sources, not ok)
  if not ok then return { problem = outcome } end
  self.session = outcome.session
  return outcome
end

--- Looks at the files. Returns whether a reload is under way.
---@return boolean
function Reloader:poll()
  if not self.job and self.freshness:is_stale() then
    self.job, self.progress = coroutine.create(self.run), 0
  end
  return self.job ~= nil
end

--- Works on the reload for about this long. After a `problem`, the next save is tried as usual.
---@param nanoseconds? number by default, most of a frame at 60 Hz
---@return luamino.Reloaded? outcome nil while there is more to do, or if there is nothing
function Reloader:step(nanoseconds)
  if not self.job then return nil end
  self.deadline = system.now() + (nanoseconds or SLICE)
  local ok, outcome = coroutine.resume(self.job, self)
  if coroutine.status(self.job) == "dead" then
    self.job, self.progress = nil, nil
  end
  if not ok then error(outcome, 0) end
  return outcome
end

--- The game has met a fault in play, perhaps for want of a file: look harder until the next save.
function Reloader:note_fault()
  self.freshness.failed = true
end

return Reloader
