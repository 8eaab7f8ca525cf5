--- Plays a game's inputs again under the rules as they are now. Unless its placements are known,
--- a twin under the old rules plays beside it, so they can be compared after an undo or a fault.
local Session = require("host.game.session")
local Sources = require("host.sandbox.sources")
local copy = require("host.base.copy")
local core = require("luamino.core")
local fault = require("host.base.fault")
local input_log = require("host.game.input_log")
local on_close = require("host.base.on_close")

--- The most game time, and the most inputs, between two chances to pause.
local STRIDE, BATCH = 64 * core.FRAME, 64
--- How many of those pass between two comparisons.
local COMPARE_EVERY = 16
--- Events are kept for only so many of the last inputs, to learn the last turn.
local WATCHED_INPUTS = 300
local MAX_PRINTED = 200

--- What a reload came to: a `session` or a `problem`. With neither, the game is of a kind that
--- cannot be run again, and should be started anew.
---@class luamino.Reloaded
---@field session? luamino.Session under the new rules, with no action held
---@field how? "replayed"|"carried"|"restarted" the last two if a placement changed
---@field placement? integer the first that changed, from 1
---@field printed? luamino.Event[] the last of what the new scripts printed
---@field turn? luamino.Event the last
---@field placements? string[] those that the session has made
---@field problem? luamino.Fault
---@field stopped? boolean the problem is only that the player stopped it

---@class luamino.Rerun
---@field old luamino.Session
---@field sources luamino.Sources
---@field pause fun(progress: number)
---@field twin luamino.Session?
---@field new luamino.Session
---@field placed { old: string[], new: string[] }
---@field agreed integer how many placements are known to be the same
---@field changed boolean
---@field printed luamino.Event[]
---@field turn luamino.Event?
---@field steps integer
---@field is_near_end boolean?
local Rerun = {}
Rerun.__index = Rerun

---@param setup luamino.Setup
---@param sources luamino.Sources
---@return luamino.Session
function Rerun:open(setup, sources)
  local entries = copy(self.old.entries)
  if entries[#entries] ~= "reload" then table.insert(entries, "reload") end
  local options = { events = true, sources = sources, entries = entries, start = false }
  return Session.new(copy(setup), options)
end

--- An option that the player had set may be one that the author has just removed.
---@return luamino.Session
function Rerun:open_new()
  local setup = self.old.setup
  local ok, result = fault.catch(self.open, self, setup, self.sources)
  if ok then return result end
  if result.status ~= 2 or not next(setup.options or {}) then error(result) end
  return self:open(copy(setup, { options = {} }), self.sources)
end

--- A first position that the player gave may not suit the new board or pieces. It is then dropped,
--- and the game counts as changed from the start.
function Rerun:start_new()
  local setup = self.new.setup
  if setup.board or setup.queue or setup.hold then
    if fault.catch(self.new.restart, self.new) then return end
    setup.board, setup.queue, setup.hold, self.changed = nil, nil, nil, true
  end
  self.new:restart()
end

--- The twin gets the old answers, and may still ask for the engine's `reload` entries.
---@return luamino.Session
function Rerun:open_twin()
  local sources = Sources.new()
  sources.answers = copy(self.old.sources.answers)
  local twin = self:open(self.old.setup, sources)
  twin:restart()
  twin:call("note_placements")
  return twin
end

---@param list any[]
---@param more any[]
local function append(list, more)
  table.move(more, 1, #more, #list + 1, list)
end

function Rerun:keep_printed()
  local events = self.new:events()
  if not self.is_near_end then self.new:call("events", false) end
  for _, event in ipairs(events) do
    if event.type == "print" then table.insert(self.printed, event) end
    if event.type == "turn" then self.turn = event end
    if #self.printed > MAX_PRINTED then table.remove(self.printed, 1) end
  end
end

--- Switches the new game's events on for good.
function Rerun:near_end()
  self.is_near_end = true
  self:keep_printed()
end

--- Compares the placements that both games have made so far.
function Rerun:compare()
  local old, new = self.placed.old, self.placed.new
  if self.twin then append(old, self.twin:call("placements")) end
  if self.changed then return end
  append(new, self.new:call("placements"))
  self:keep_printed()
  while old[self.agreed + 1] and old[self.agreed + 1] == new[self.agreed + 1] do
    self.agreed = self.agreed + 1
  end
  self.changed = self.agreed < math.min(#old, #new)
end

--- Calls a method of both games. Once a placement has changed, only the twin goes on.
---@param method "advance"|"feed"
function Rerun:both(method, ...)
  if self.twin then self.twin[method](self.twin, ...) end
  if not self.changed then self.new[method](self.new, ...) end
  self.steps = self.steps + 1
  if self.steps % COMPARE_EVERY == 0 then self:compare() end
  self.pause(math.max(0, (self.twin or self.new).time) / math.max(1, self.old.time))
end

---@param time integer
function Rerun:advance(time)
  while true do
    local due = self.changed and core.NEVER or self.new.due
    if self.twin then due = math.min(due, self.twin.due) end
    if due >= time - STRIDE then return end
    self:both("advance", due + STRIDE)
  end
end

--- Plays both games up to where the old one stands. If a fault stopped that, its last input may
--- have been the cause, so the twin must not have it.
---@return integer at the index of the first input that was left out
function Rerun:play()
  local old = self.old
  local inputs, count =
    old.inputs, --[[@as any[] ]]
    #old.inputs
  if old.fault and inputs[count - 2] == old.time then count = count - 3 end
  local first = 1
  while first < count and (self.twin or not self.changed) do
    local time, last = inputs[first], first + 2
    while last < math.min(count, first + 3 * BATCH) and inputs[last + 1] < time + STRIDE do
      last = last + 3
    end
    if count - last < 3 * WATCHED_INPUTS then self:near_end() end
    self:advance(time --[[@as integer]])
    self:both("feed", table.move(inputs, first, last, 1, {}))
    first = last + 1
  end
  self:advance(old.time)
  self:both("advance", old.time)
  self:compare()
  self.changed = self.changed or #self.placed.old ~= #self.placed.new
  return count + 1
end

--- Starts the new game again, from the old one's position if that game is not over.
---@return "carried"|"restarted"
function Rerun:carry()
  local before = self.twin or self.old
  before:call("use", "reload")
  local setup, carried = self.new.setup, before:call("carried")
  setup.carried = carried
  if carried then
    setup.queue, setup.hold, setup.board = {}, nil, nil
  end
  self.new.printed, self.printed, self.placed.new = {}, {}, {}
  self.new:restart()
  self.new:call("note_placements")
  self.new:advance(carried and 0 or self.new.time)
  return carried and "carried" or "restarted"
end

---@param at integer the index of an input that only the new game is to have, if there is one
function Rerun:catch_up(at)
  local new, inputs = self.new, self.old.inputs --[[@as any[] ]]
  if inputs[at] then new:input(inputs[at], inputs[at + 1], inputs[at + 2]) end
  input_log.release_all(new)
end

--- Raises the fault of a script that does not load, or fails on the way. The old game must
--- stand still until this returns.
---@param old luamino.Session
---@param sources luamino.Sources new ones, which learn what the new game reads
---@param pause fun(progress: number) called often, with a number from 0 to 1; it may yield
---@param placements string[]? the old game's, if they are known
---@return luamino.Reloaded
local function rerun(old, sources, pause, placements)
  local self = setmetatable({ old = old, sources = sources, pause = pause }, Rerun)
  self.placed, self.printed = { old = placements or {}, new = {} }, {}
  self.agreed, self.steps, self.changed = 0, 0, false
  self.new = self:open_new()
  local outcome = { how = "replayed" }
  local _ <close> = on_close(function()
    if not outcome.session then self.new:close() end
  end)
  self:start_new()
  self.new:call("note_placements")
  pause(0)
  local twin <close> = not placements and self:open_twin() or nil
  self.twin = twin
  local at = self:play()
  if self.changed then
    outcome.how, outcome.placement = self:carry(), self.agreed + 1
  else
    self:catch_up(at)
  end
  append(self.placed.new, self.new:call("placements", true))
  self:near_end()
  self.new:view()
  outcome.session, outcome.printed, outcome.placements = self.new, self.printed, self.placed.new
  outcome.turn = self.turn
  return outcome
end

return rerun
