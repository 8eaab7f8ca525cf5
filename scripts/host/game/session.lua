--- One game, as the host sees it: inputs go in, and views, events and states come out. The same
--- setup, scripts and inputs give the same game, however time is split into calls.
local background = require("host.base.background")
local busy = require("host.base.busy")
local copy = require("host.base.copy")
local core = require("luamino.core")
local fault = require("host.base.fault")
local input_log = require("host.game.input_log")
local resolve = require("host.mods.resolve")
local sandboxes = require("host.sandbox")
local untrusted = require("host.game.untrusted")

local FRAME, NEVER = core.FRAME, core.NEVER
local math_type = math.type

---@class luamino.SessionOptions
---@field events? boolean whether to keep events for `session:events`
---@field sources? luamino.Sources
---@field print? fun(line: string) takes what scripts print, in place of events or standard error
---@field start? false leaves it to be started by `restart`, once the rest of the setup is known
---@field is_brief? boolean it is soon closed, so it loads quickly rather than in little memory
---@field entries? string[] the engine's entry points; by default those of a game or a match

--- Any method may raise a script's fault. Then all but `restart` and `restore` raise it again.
--- Work that the player stops (see `host.base.busy`) leaves a whole game, at some time on the way.
---@class luamino.Session
---@field setup luamino.Setup with paths pinned, as `resolve.pin` does
---@field info luamino.Info
---@field sources luamino.Sources
---@field time integer all before this has happened; below 0 until the first piece enters
---@field due integer nothing happens before this unless an input comes
---@field status "playing"|"won"|"lost"
---@field inputs (integer|string|boolean)[] three items for each input: time, action, down
---@field forgets boolean? no replay is wanted, so `inputs` stays empty
---@field fault string? the message of the fault that stopped it
---@field on_drawing_fault? fun(problem: luamino.Fault) if set, such a fault does not stop the game
---@field package omits luamino.Omitted? what views have left out since such a fault
---@field sandbox luamino.Sandbox
---@field package loaded luamino.Snapshot?
---@field package scratch luamino.Snapshot?
---@field package one any[] room for one input
---@field package listens boolean
---@field printed luamino.Event[] what scripts have printed since the last `events`
---@field entries string[]
local Session = {}
Session.__index = Session

--- The fields of a setup, besides `mode`, that name one definition of the kind of the same name.
Session.PARTS = { "pieces", "rotation", "randomizer", "scoring", "match" }

---@param setup luamino.Setup
---@return luamino.Setup
local function pin_paths(setup)
  local pinned = copy(setup)
  for _, key in ipairs({ "mode", table.unpack(Session.PARTS) }) do
    pinned[key] = setup[key] and resolve.pin(setup[key])
  end
  pinned.with = setup.with and {}
  for i, id in ipairs(setup.with or {}) do
    pinned.with[i] = resolve.pin(id)
  end
  for _, entrant in ipairs(pinned.players or {}) do
    entrant.mode = entrant.mode and resolve.pin(entrant.mode)
  end
  return pinned
end

--- Loads a game and starts it.
---@param setup luamino.Setup
---@param options? luamino.SessionOptions
---@return luamino.Session
function Session.new(setup, options)
  options = options or {}
  local self = setmetatable({ inputs = {}, printed = {}, one = {}, forgets = false }, Session)
  self.listens = options.events or false
  self.setup = options.sources and options.sources.sealed and setup or pin_paths(setup)
  ---@type luamino.SandboxOptions
  local link = { sources = options.sources, print = options.print }
  if self.listens and not link.print then
    function link.print(line)
      if not self.listens or #self.printed >= 1000 then return end
      table.insert(self.printed, { type = "print", time = self.time or 0, text = line })
    end
  end
  function link.on_fault(message)
    -- If one of a run of inputs has failed, it is the last in the log.
    local last = self.inputs[#self.inputs - 2] --[[@as integer?]]
    if last and last > self.time then self.time = last end
    self.fault = message
  end
  link.save_memory = not options.is_brief
  self.entries = options.entries or { setup.match and "match" or "game" }
  self.sandbox = sandboxes.open(self.entries, link)
  self.sources = link.sources
  self.info = self.sandbox:call("load", self.setup)
  if type(self.info) ~= "table" then fault.script("the engine did not describe the game") end
  link.blame = type(self.info.script) == "string" and self.info.script or nil
  self.sandbox:call("save_memory", false)
  self.loaded = self.sandbox:snapshot()
  if options.start ~= false then self:restart() end
  return self
end

---@class luamino.BoardModeInfo
---@field title string
---@field actions luamino.ActionInfo[]
---@field sampled boolean
---@field width integer? in cells
---@field rows integer?

--- What is known of one board's mode, which in a match may not be player 1's.
---@param player integer
---@return luamino.BoardModeInfo
function Session:board_info(player)
  local boards = self.info.match and self.info.match.boards
  return (boards and boards[player] or self.info) --[[@as luamino.BoardModeInfo]]
end

--- Calls an entry point of the rules state.
---@param entry string
---@return any ...
function Session:call(entry, ...)
  if self.fault then fault.script("%s", self.fault) end
  return self.sandbox:call(entry, ...)
end

--- Takes in the answer to a call that moved the game on. A replay brings its own engine, so even
--- this is checked: time must go forward.
---@param self luamino.Session
---@param least integer
---@param due any
---@param status any
local function take(self, least, due, status)
  if math_type(due) ~= "integer" or due < least then fault.script("the game's time went back") end
  self.due = due
  if status == "won" or status == "lost" then self.status = status end
end

--- Starts again from the beginning, in microseconds, with `setup` as it is now.
---@param seed? integer a new seed
function Session:restart(seed)
  self.setup.seed = seed or self.setup.seed
  self.sandbox:restore((assert(self.loaded)))
  self.time, self.status, self.inputs, self.fault = -NEVER, "playing", {}, nil
  self.omits = nil
  take(self, -1, self.sandbox:call("start", self.setup, self.listens))
end

--- Frees the copy of the loaded game that `restart` needs, which is a third of a match's memory.
function Session:forgo_restarts()
  self.loaded = nil
end

--- Says from whose side a match is seen: its view, its events and its status. The match itself
--- stays as it is. It needs an engine that knows of seats, as that of an online match does.
---@param seat integer
function Session:set_seat(seat)
  self.setup.seat = seat
  take(self, -NEVER, self:call("seat", seat))
end

--- Has a match go on with inputs that are not all known, until it is next restored. No board runs
--- past its horizon, and no round ends or begins.
---@param horizons integer[] a time for each player
function Session:predict(horizons)
  take(self, -NEVER, self:call("predict", horizons))
end

--- A fingerprint of a match that covers more than its hash: also timers, held keys and `vars`.
---@return integer
function Session:digest()
  return core.hash(self:state().hash .. tostring(self:call("digest")))
end

--- Lets all that is due before `time` happen.
---@param time integer
function Session:advance(time)
  while self.due < time do
    -- The limit on a script's work is for each call, so a call covers no more than a frame.
    local limit = (self.due | FRAME - 1) + 1
    if time < limit then limit = time end
    -- If the call fails or is stopped, this is how far the game had come.
    if self.due > self.time then self.time = self.due end
    local delays = busy.delays
    take(self, limit, self:call("advance", limit))
    if busy.delays ~= delays then background.pause() end
  end
  if time > self.time then self.time = time end
end

--- Advances to `time`, or stays if that is past, then presses or releases an action. An action that
--- the mode does not have does nothing.
---@param time integer
---@param action string
---@param down boolean
function Session:input(time, action, down)
  if time < self.time then time = self.time end
  if self.due < time then self:advance(time) end
  self.time = time
  if self.status ~= "playing" then return end
  if self.fault then fault.script("%s", self.fault) end
  local one = self.one
  one[1], one[2], one[3] = time, action, down
  local _, due, status = self.sandbox:feed(one, 1, time, not self.forgets and self.inputs)
  if status or not due or due < time then
    return take(self, time < 0 and -1 or time, due, status)
  end
  self.due = due
end

--- As `input`, for each of a list of inputs. It stops at the end of the game.
---@param inputs any[] as in `session.inputs`
---@param at? integer the index of the first one's time
---@param limit? integer only those before this time are sent
---@return integer next the index of the first that was not sent
function Session:feed(inputs, at, limit)
  at, limit = at or 1, limit or math.maxinteger
  while self.status == "playing" and inputs[at] and inputs[at] < limit do
    local time = inputs[at]
    if time < self.time or time > self.due or self.fault then
      self:input(time, inputs[at + 1], inputs[at + 2])
      at = at + 3
    else
      local log = not self.forgets and self.inputs or nil
      local after, due, status = self.sandbox:feed(inputs, at, math.min(self.due, limit - 1), log)
      at, self.time = after, inputs[after - 3]
      take(self, self.time < 0 and -1 or self.time, due, status)
    end
  end
  return at
end

--- Has the front end show how far the game has got towards a time, if that takes long.
---@param time integer
---@param from? integer by default, the present time
---@return table report which ends when it is closed
function Session:show_progress(time, from)
  from = from or math.max(self.time, 0)
  return busy.progress(function()
    return (math.min(self.due, time) - from) / math.max(1, time - from)
  end)
end

--- Calls an entry point, then undoes whatever that did to the rules state.
---@param entry string
---@return any
function Session:peek(entry, ...)
  if self.fault then fault.script("%s", self.fault) end
  self.scratch = self.sandbox:snapshot(self.scratch)
  local result = self.sandbox:call(entry, ...)
  self.sandbox:restore(self.scratch)
  return result
end

--- As `peek`, but a script's fault is undone too, and gives false.
---@param entry string
---@return any
function Session:try_peek(entry, ...)
  if self.fault then return false end
  local ok, result = fault.catch(self.peek, self, entry, ...)
  if not ok then self.sandbox:restore(self.scratch) end
  self.fault = nil
  return ok and result
end

--- The view with as much of what the mode draws as works. A fault that comes even with none of the
--- mode's scripts is the game's own.
---@param self luamino.Session
---@param omits luamino.Omitted?
---@param known? (integer|false)[]
---@return luamino.View
local function best_view(self, omits, known)
  local ok, result = fault.catch(self.peek, self, "view", self.time, false, omits, known)
  if ok then
    self.omits = omits
    return result
  end
  if omits == "scripts" then error(result) end
  self.sandbox:restore(self.scratch)
  self.fault = nil
  local before = self.omits
  local view = best_view(self, omits and "scripts" or "drawing")
  if omits == before then self.on_drawing_fault(result) end
  return view
end

---@param standings (luamino.Standing|false)[]
---@return (integer|false)[]
local function stamps_of(standings)
  local stamps = {}
  for number, standing in ipairs(standings) do
    stamps[number] = standing and standing.stamp or false
  end
  return stamps
end

--- What there is to show. A mode's fields and drawing run now, and cannot change the game.
---@param kept? (luamino.Standing|false)[] of an earlier view; each is used again if it still holds
---@return luamino.View
function Session:view(kept)
  local known = kept and stamps_of(kept)
  local view = self:call("view", self.time, true, nil, known)
  if type(view) == "table" then view.plain = true end
  view = view
    or self.on_drawing_fault and best_view(self, self.omits, known)
    or self:peek("view", self.time, false, nil, known)
  if not (kept and type(view) == "table" and type(view.match) == "table") then return view end
  local players = view.match.players
  for number = 1, type(players) == "table" and #kept or 0 do
    players[number] = players[number] or kept[number]
  end
  return view
end

--- Raises any fault that `view` would and `state` would not, in less time. It needs the installed
--- engine.
function Session:try_view()
  if not self:call("try_view", self.time, true) then self:peek("try_view", self.time) end
end

---@return luamino.State
function Session:state()
  return self:call("state", self.time, true) or self:peek("state", self.time)
end

--- Takes what has happened since the last call.
---@param listens? boolean switches the keeping of events on or off
---@param is_wanted? fun(event: any): boolean leaves out the others; it is given them unchecked
---@return luamino.Event[]
function Session:events(listens, is_wanted)
  if listens ~= nil then self.listens = listens end
  local boards = self.info.match and self.info.match.players
  local events, printed =
    untrusted.events(self:call("events", self.listens), boards, is_wanted), self.printed
  if printed[1] then self.printed = {} end
  return table.move(printed, 1, #printed, #events + 1, events)
end

--- A moment of a game, for the session that it was taken of.
---@class luamino.Moment
---@field snapshot luamino.Snapshot
---@field time integer
---@field due integer
---@field status "playing"|"won"|"lost"
---@field input_count integer the length of `inputs`
---@field seat integer?

---@param reuse? luamino.Moment whose memory is taken over
---@return luamino.Moment
function Session:snapshot(reuse)
  if self.fault then fault.script("%s", self.fault) end
  local snapshot = self.sandbox:snapshot(reuse and reuse.snapshot)
  return {
    snapshot = snapshot,
    time = self.time,
    due = self.due,
    status = self.status,
    input_count = #self.inputs,
    seat = self.setup.seat,
  }
end

--- Goes to a moment, and drops the inputs after it. To go forward, put the inputs back first.
---@param moment luamino.Moment
function Session:restore(moment)
  self.sandbox:restore(moment.snapshot)
  self.time, self.due, self.status, self.fault = moment.time, moment.due, moment.status, nil
  self.omits = nil
  input_log.cut(self.inputs, moment.input_count // 3)
  self.sandbox:call("events", self.listens)
  if moment.seat ~= self.setup.seat then self:set_seat(self.setup.seat) end
end

--- Frees the rules state now rather than when the session is collected.
function Session:close()
  self.sandbox:close()
end

Session.__close = Session.close

return Session
