--- Hot reload of a game, for any front end. Call `poll` every `Reloader.LOOK_EVERY`. Once it
--- returns true, stop the game and call `step` in each frame, until that gives an outcome.
local Freshness = require("host.reload.freshness")
local Session = require("host.game.session")
local Sources = require("host.sandbox.sources")
local busy = require("host.base.busy")
local catalog = require("host.catalog")
local fault = require("host.base.fault")
local placement_text = require("engine.util.placement_text")
local rerun = require("host.reload.rerun")
local system = require("luamino.system")

---@class luamino.Reloader
---@field session luamino.Session the game as of the last good reload
---@field progress? number from 0 to 1, while a reload is under way
---@field private freshness luamino.Freshness of the last attempt, good or not
---@field private bots luamino.BotSpec[]
---@field private bot_freshness luamino.Freshness
---@field private placements string[]
---@field private unseen integer the count of pieces that the game began with
---@field private job? thread
---@field private deadline number
local Reloader = {}
Reloader.__index = Reloader

--- In nanoseconds.
Reloader.LOOK_EVERY = 50000000

--- The game is paused meanwhile, so the window may skip a frame or two.
local SLICE = 45000000

--- Loads the bots' scripts, to learn what they are made of. Returns the fault of a broken one.
---@private
---@return luamino.Fault?
function Reloader:read_bots()
  local sources, problem = Sources.new(), nil
  for _, bot in ipairs(self.bots) do
    if bot.id and not problem then
      local ok, result = fault.catch(catalog.load, "bot", bot.id, sources)
      problem = not ok and result or nil
    end
  end
  self.bot_freshness = Freshness.new(sources, problem ~= nil)
  return problem
end

--- A replay brings its own scripts, so it never reloads.
---@param session luamino.Session
---@param bots? luamino.BotSpec[] those that play it: saving one of them reloads the game too
---@return luamino.Reloader
function Reloader.new(session, bots)
  local self = setmetatable({ session = session, bots = bots or {}, deadline = 0 }, Reloader)
  self.freshness = Freshness.new(session.sources)
  self.placements, self.unseen = {}, 0
  self:read_bots()
  return self
end

--- Takes in one of the game's events. That is optional, and halves the work of a reload.
---@param event luamino.Event
function Reloader:observe(event)
  self.placements[#self.placements + 1] = placement_text.of_event(event)
end

--- The placements that were observed, if they are the game's. One that was undone or missed shows
--- in their number.
---@private
---@return string[]?
function Reloader:known_placements()
  if self.session.fault or self.session.entries[1] ~= "game" then return nil end
  local _, pieces = self.session:call("glance")
  return pieces == self.unseen + #self.placements and self.placements or nil
end

--- The boards of a match are not compared, so it is only loaded, to find any fault.
---@param old luamino.Session
---@param sources luamino.Sources
---@return luamino.Reloaded
local function load_only(old, sources)
  Session.new(old.setup, { sources = sources, entries = old.entries, events = true }):close()
  return {}
end

---@private
---@return luamino.Reloaded
function Reloader:run()
  local sources, problem = Sources.new(), self:read_bots()
  local action = self.session.entries[1] == "game" and rerun or load_only
  local ok, outcome = fault.catch(action, self.session, sources, function(progress)
    self.progress = progress
    if system.now() >= self.deadline then coroutine.yield() end
  end, self:known_placements())
  self.freshness = Freshness.new(sources, not ok)
  if problem or not ok then return { problem = problem or outcome } end
  if not outcome.session then return outcome end
  self.session, self.placements = outcome.session, outcome.placements
  self.unseen = select(2, self.session:call("glance")) - #self.placements
  return outcome
end

--- Looks at the files. Returns whether a reload is under way.
---@return boolean
function Reloader:poll()
  if not self.job and (self.freshness:is_stale() or self.bot_freshness:is_stale()) then
    self.job, self.progress = coroutine.create(self.run), 0
  end
  return self.job ~= nil
end

--- Gives up the reload under way. The game keeps its rules until the next save.
---@return luamino.Reloaded
function Reloader:stop()
  if self.job then coroutine.close(self.job) end
  self.job, self.progress = nil, nil
  self.freshness, self.bot_freshness = self.freshness:renewed(), self.bot_freshness:renewed()
  return { stopped = true, problem = { status = 1, message = "the reload was stopped" } }
end

--- Works on the reload for about this long. After a `problem`, the next save is tried as usual.
---@param nanoseconds? number by default, under three frames at 60 Hz
---@return luamino.Reloaded? outcome nil while there is more to do, or if there is nothing
function Reloader:step(nanoseconds)
  if not self.job then return nil end
  self.deadline = system.now() + (nanoseconds or SLICE)
  local _ <close> = busy.progress(function()
    return self.progress or 1
  end)
  local _, ok, outcome = busy.attempt("request", coroutine.resume, self.job, self)
  if outcome == fault.STOPPED then return self:stop() end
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
