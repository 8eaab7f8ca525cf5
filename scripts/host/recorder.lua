--- Keeps one game safe: in a journal while it runs, and in the records once it has ended. Trouble
--- with the disk goes to `on_problem`, and play goes on.
local Crew = require("host.bots")
local core = require("luamino.core")
local fault = require("host.fault")
local records = require("host.records")
local replays = require("host.replay")
local track = require("host.replay.track")
local unfinished = require("host.unfinished")

--- The most input that a crash can lose.
local JOURNAL_INTERVAL = 15 * core.FRAME

---@class luamino.RecorderOptions
---@field marks? luamino.Mark[]
---@field seating? luamino.Seating without it, a match or a bot's game cannot be resumed
---@field on_problem? fun(message: string) called once for each distinct message

---@class luamino.Recorder
---@field session luamino.Session
---@field replay luamino.Replay the game so far
---@field outcome luamino.Outcome? once it is in the records
---@field package name string
---@field package journal luamino.GameJournal?
---@field private journal_time number the game's time at the last write
---@field private journal_inputs integer
---@field private ended boolean
---@field private on_problem fun(message: string)?
---@field private reported table<string, true>
local Recorder = {}
Recorder.__index = Recorder

---@param session luamino.Session
---@param options? luamino.RecorderOptions
---@return luamino.Recorder
local function new(session, options)
  return setmetatable({
    session = session,
    name = unfinished.new_name(),
    journal_time = 0,
    journal_inputs = 0,
    ended = false,
    on_problem = (options or {}).on_problem,
    reported = {},
  }, Recorder)
end

---@private
---@param action function
---@return boolean ok
---@return any result
function Recorder:try(action, ...)
  local ok, result = fault.catch(action, ...)
  if not ok and not self.reported[result.message] then
    self.reported[result.message] = true
    if self.on_problem then self.on_problem(result.message) end
  end
  return ok, result
end

--- Starts recording a session. If its game has yet to begin, it is restarted with the progress
--- that its mode has saved. That can raise a script's fault.
---@param session luamino.Session
---@param options? luamino.RecorderOptions
---@return luamino.Recorder
function Recorder.new(session, options)
  local self, setup = new(session, options), session.setup
  if session.time < 0 and not session.inputs[1] and not session.sources.sealed then
    local ok, progress = self:try(records.progress, session.info.id)
    if ok and (next(progress) or setup.progress) then
      setup.progress = progress
      session:restart()
    end
  end
  self.replay = replays.of(session)
  local seating = (options or {}).seating
  if seating and (setup.match or seating.bots) then self.replay.seating = seating end
  if setup.board or setup.queue or setup.hold then self:mark("practice") end
  if setup.match then self:mark("match") end
  for _, mark in ipairs((options or {}).marks or {}) do
    self:mark(mark)
  end
  return self
end

--- Claims a journal, and plays it to where it ends.
---@param game luamino.UnfinishedGame
---@param options? luamino.RecorderOptions
---@return luamino.Recorder
local function take_up(game, options)
  local journal, replay = unfinished.claim(game.name)
  local ok, session = fault.catch(replays.resume, replay)
  if not ok then
    journal:close()
    fault.script("%s: %s", journal.path, session.message)
  end
  -- The game is the player's own, and may yet ask for a script that it had not needed.
  session.sources.grows = true
  replay.api, replay.sources = session.sources.api, session.sources.answers
  local self = new(session, options)
  self.name, self.journal, self.replay = game.name, journal, replay
  replay.inputs, replay.result, replay.trail = session.inputs, nil, nil
  return self
end

--- Raises a fault unless the bots of a game can play on in it.
---@param session luamino.Session
---@param seating luamino.Seating
local function check_bots(session, seating)
  local specs = Crew.line_up(seating.bots, session.info, seating.second and 2 or 1)
  if not specs[1] or session.status ~= "playing" then return end
  if not session.sources.has_installed_engine then
    fault.usage(
      "bots cannot play on: another version of Luamino began this game, and played it differently"
    )
  end
  Crew.new(specs, { report = error })
end

--- Takes up a game that was cut short, under the scripts that it began with. Raises a fault, and
--- leaves its journal in place, if it cannot. Actions that were held are still held.
---@param game luamino.UnfinishedGame
---@param options? luamino.RecorderOptions
---@return luamino.Session session with events on
---@return luamino.Recorder
function Recorder.resume(game, options)
  local self = take_up(game, options)
  local ok, problem = fault.catch(check_bots, self.session, game.seating or {})
  if ok then return self.session, self end
  self:release(true)
  self.session:close()
  error(problem)
end

--- Saves a game that was cut short as given up. One that no longer plays is only removed.
---@param game luamino.UnfinishedGame
---@param options? luamino.RecorderOptions
function Recorder.give_up(game, options)
  local ok, self = fault.catch(take_up, game, options)
  if not ok then return unfinished.claim(game.name):remove() end
  self:quit()
  self.session:close()
end

--- Keeps the game from setting a record.
---@param mark luamino.Mark
function Recorder:mark(mark)
  for _, known in ipairs(self.replay.marks) do
    if known == mark then return end
  end
  table.insert(self.replay.marks, mark)
end

--- Says that the game went back to `time`, and will go on from there. If it had been saved with no
--- mark, that result stands, and what follows is another game; otherwise it will replace the first.
---@param time integer
function Recorder:rewind(time)
  local replay = self.replay
  local replaces = self.outcome and replay.marks[1]
  self:mark("rewound")
  track.cut(replay.checks, track.count_before(replay.checks, time))
  if self.ended then
    self.name = replaces and self.name or unfinished.new_name()
    self.ended, self.outcome, replay.result = false, nil, nil
  elseif self.journal then
    self.journal:rewind(track.count_before(self.session.inputs, time), #replay.checks // 3)
  end
  self.journal_time, self.journal_inputs = -math.huge, -1
end

---@private
function Recorder:write_journal()
  local session, replay = self.session, self.replay
  self.journal_time, self.journal_inputs = session.time, #session.inputs
  replay.time = math.max(session.time, -1)
  self:try(function()
    self.journal = self.journal or unfinished.create(self.name)
    self.journal:append(replay)
  end)
end

--- Lets go of the game, and of its journal unless that is to be resumed.
---@package
---@param keep boolean
function Recorder:release(keep)
  if self.journal then self.journal[keep and "close" or "remove"](self.journal) end
  self.journal, self.ended = nil, true
end

--- If the records refuse the game, its journal stays, and resuming that saves it.
---@private
---@param view luamino.View
function Recorder:save(view)
  local session, replay = self.session, self.replay
  replays.add_check(replay.checks, session, true)
  replay.time = math.max(session.time, -1)
  -- The view of a match counts time from the start of its round.
  local frames = session.setup.match and session:state().frames
    or math.max(view.now, 0) / core.FRAME
  replay.result = {
    status = view.status == "playing" and "quit" or view.status,
    seconds = frames / session.info.rate,
    score = view.score,
    lines = view.lines,
    level = view.level,
    pieces = view.pieces,
    progress = view.progress,
  }
  self:write_journal()
  local saved, outcome = self:try(records.add, self.name, replay)
  self.outcome = saved and outcome or nil
  self:release(not saved)
end

--- Bots and other players come back only if the replay says who they were.
---@return boolean
function Recorder:can_resume()
  if self.replay.seating then return true end
  for _, mark in ipairs(self.replay.marks) do
    if mark == "bot" or mark == "match" then return false end
  end
  return true
end

--- To be called after the session has moved on. It can raise a script's fault.
function Recorder:update()
  local session = self.session
  if self.ended or session.fault then return end
  if session.status ~= "playing" then return self:save(session:view()) end
  local checked = replays.add_check(self.replay.checks, session)
  local has_news = #session.inputs ~= self.journal_inputs
  local is_due = checked or has_news and session.time - self.journal_time >= JOURNAL_INTERVAL
  if is_due and self:can_resume() then self:write_journal() end
end

--- Ends a game that is still on. One in which no piece has locked, or whose script has failed, has
--- nothing to keep.
---@private
---@param keep fun(view: luamino.View)
function Recorder:stop(keep)
  if self.ended then return end
  local ok, view = fault.catch(self.session.view, self.session)
  if ok and view.status ~= "playing" then
    self:try(self.save, self, view)
  elseif ok and (view.pieces > 0 or view.match and view.match.round > 1) then
    self:try(keep, view)
  end
  self:release(false)
end

--- The player has given the game up. It is saved with the status "quit".
function Recorder:quit()
  self:stop(function(view)
    self:save(view)
  end)
end

--- The program is closing. The game is left to be resumed, or if it cannot be, is given up.
function Recorder:suspend()
  if not self:can_resume() then return self:quit() end
  self:stop(function()
    replays.add_check(self.replay.checks, self.session, true)
    self:write_journal()
    self:release(true)
  end)
end

--- Forgets the game, as when it goes on in another session with another recorder.
function Recorder:discard()
  self:release(false)
end

return Recorder
