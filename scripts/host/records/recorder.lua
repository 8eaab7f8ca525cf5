--- Keeps one game safe: in a journal while it runs, and in the records once it has ended. Trouble
--- with the disk goes to `on_problem`, and play goes on. Saving is a background job.
local Bots = require("host.bots")
local background = require("host.base.background")
local copy = require("host.base.copy")
local core = require("luamino.core")
local failed = require("host.replay.failed")
local fault = require("host.base.fault")
local input_log = require("host.game.input_log")
local journals = require("host.records.journals")
local progress = require("host.records.progress")
local ranks = require("host.records.ranks")
local records = require("host.records")
local replays = require("host.replay")

--- The most input that a crash can lose.
local JOURNAL_INTERVAL = 15 * core.FRAME

--- The most inputs that go into a journal in one frame. A long game that goes on after its end has
--- a new journal, which catches up over many frames.
local JOURNAL_BATCH = 8192

--- A game that has been played for this long is worth keeping, whatever has happened in it.
local WORTH_KEEPING = 1800 * core.FRAME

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
---@field package ledger luamino.Ledger?
---@field private stored luamino.Replay? the game as it last ended
---@field private failure luamino.Replay? the game up to a script's error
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
    name = journals.new_name(),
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
--- that its mode and modifiers have saved. That can raise a script's fault.
---@param session luamino.Session
---@param options? luamino.RecorderOptions
---@return luamino.Recorder
function Recorder.new(session, options)
  local self, setup = new(session, options), session.setup
  if session.time < 0 and not session.inputs[1] and not session.sources.sealed then
    self.ledger = progress.ledger(session.info)
    local ok, saved = self:try(records.progress, session.info, self.ledger)
    if ok and (next(saved) or setup.progress) then
      setup.progress = saved
      session:restart()
    end
  end
  self.replay = replays.of(session)
  local seating = (options or {}).seating
  if seating and (setup.match or seating.bots) then self.replay.seating = seating end
  if setup.board or setup.queue or setup.hold then self:mark("practice") end
  if setup.match and not session.info.match.is_coop then self:mark("match") end
  -- Online, whoever has no seat is a spectator.
  if setup.latency and not setup.seat then self:mark("watched") end
  for _, mark in ipairs((options or {}).marks or {}) do
    self:mark(mark)
  end
  return self
end

--- A game that fails its journal's checks drops them, and goes where its inputs lead.
---@param journal luamino.GameJournal
---@param replay luamino.Replay
---@return luamino.Session
---@return boolean has_diverged
local function play_journal(journal, replay)
  local ok, session = fault.catch(replays.resume, replay)
  if ok then return session, false end
  replay.checks = {}
  session = replays.resume(replay)
  journal:rewind(#session.inputs // 3, 0)
  return session, true
end

--- Claims a journal, and plays it to where it ends.
---@param game luamino.UnfinishedGame
---@param options? luamino.RecorderOptions
---@return luamino.Recorder
local function take_up(game, options)
  local journal, replay = journals.claim(game.name)
  local ok, session, has_diverged = fault.catch(play_journal, journal, replay)
  if not ok then
    journal:close()
    fault.script("%s: %s", journal.path, session.message)
  end
  -- The game is the player's own, and may yet ask for a script that it had not needed.
  session.sources.grows = true
  replay.api, replay.sources = session.sources.api, session.sources.answers
  local self = new(session, options)
  self.name, self.journal, self.replay = game.name, journal, replay
  self.ledger, replay.ledger = replay.ledger, nil
  replay.inputs, replay.result, replay.trail = session.inputs, nil, nil
  if has_diverged then self:mark("diverged") end
  return self
end

--- Raises a fault unless the bots of a game can play on in it.
---@param session luamino.Session
---@param seating luamino.Seating
local function check_bots(session, seating)
  local specs = Bots.line_up(seating.bots, session.info, seating.second and 2 or 1)
  if not specs[1] or session.status ~= "playing" then return end
  if not session.sources.has_installed_engine then
    fault.usage(
      "bots cannot play on: another version of Luamino began this game, and played it differently"
    )
  end
  Bots.new(specs, { report = error })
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

--- Moves a journal that cannot be played to its end to the records, as far as it can be read.
---@param name string
---@param message string why it cannot
local function salvage(name, message)
  local journal, replay = journals.claim(name, true)
  local cause = message:gsub("^" .. journal.path:gsub("%p", "%%%0") .. ": ", "")
  failed.salvage(replay, cause)
  local saved, problem = fault.catch(records.add, name, replay)
  journal[saved and "remove" or "close"](journal)
  if not saved then error(problem) end
end

--- Saves a game that was cut short as given up, or if it no longer plays, as failed.
---@param game luamino.UnfinishedGame
---@param options? luamino.RecorderOptions
function Recorder.give_up(game, options)
  local journal = journals.lock(game.name)
  background.add(function()
    journal:close()
    local ok, self = fault.catch(take_up, game, options)
    if ok then
      self:quit()
      return self.session:close()
    end
    local saved, problem = fault.catch(salvage, game.name, self.message)
    if not saved and options and options.on_problem then options.on_problem(problem.message) end
  end)
end

--- Keeps the game from setting a record.
---@param mark luamino.Mark
function Recorder:mark(mark)
  for _, known in ipairs(self.replay.marks) do
    if known == mark then return end
  end
  table.insert(self.replay.marks, mark)
end

--- Says that the game went back to `time`, and will go on from there. If its saved result can be a
--- best, even of a daily challenge, that stands, and what follows is another game. Otherwise it
--- will replace the first.
---@param time integer
function Recorder:rewind(time)
  local replay = self.replay
  local marks = table.concat(replay.marks, " ")
  local replaces = self.outcome and marks ~= "" and marks ~= "known_seed"
  self:mark("rewound")
  input_log.cut(replay.checks, input_log.count_before(replay.checks, time))
  if self.ended then
    self.name = replaces and self.name or journals.new_name()
    self.ended, self.outcome, replay.result = false, nil, nil
  elseif self.journal then
    self.journal:rewind(input_log.count_before(self.session.inputs, time), #replay.checks // 3)
  end
  self.journal_time, self.journal_inputs = -math.huge, -1
end

---@private
---@param most? integer inputs
function Recorder:write_journal(most)
  local session, replay = self.session, self.replay
  self.journal_time, self.journal_inputs = session.time, #session.inputs
  replay.time = math.max(session.time, -1)
  self:try(function()
    self.journal = self.journal or journals.create(self.name)
    if self.journal:append(copy(replay, { ledger = self.ledger }), most) then return end
    self.journal_time, self.journal_inputs = -math.huge, -1
  end)
end

--- Lets go of the game, and of its journal unless that is to be resumed.
---@package
---@param keep boolean
function Recorder:release(keep)
  if self.journal then self.journal[keep and "close" or "remove"](self.journal) end
  self.journal, self.ended = nil, true
end

--- Ends the recording, and moves a game to the records. If they refuse it, its journal stays, and
--- resuming that saves it.
---@private
---@param replay luamino.Replay a copy, which has a result unless a script's error stopped it
function Recorder:store(replay)
  local name, journal, ledger = self.name, self.journal, self.ledger
  self.journal, self.ended = nil, true
  local is_written = replay.error ~= nil
  local function write_journal(most)
    journal = journal or journals.create(name)
    is_written = journal:append(copy(replay, { ledger = ledger }), most)
  end
  -- What a journal lacks is usually little, and is not left to wait behind other jobs.
  if journal and not is_written then self:try(write_journal, JOURNAL_BATCH) end
  background.add(function()
    if not is_written then self:try(write_journal) end
    local saved, outcome = self:try(function()
      if replay.error then failed.finish(replay) end
      return records.add(name, replay, ledger)
    end)
    if journal then journal[saved and "remove" or "close"](journal) end
    if saved and self.name == name then self.outcome = outcome end
  end)
end

---@private
---@param view luamino.View
function Recorder:save(view)
  local session, replay = self.session, self.replay
  replays.add_check(replay.checks, session, true)
  replay.time = math.max(session.time, -1)
  -- The view of a match counts time from the start of its round.
  local frames = session.setup.match and session:state().frames
    or math.max(view.now, 0) / core.FRAME
  replay.result = replays.result(view, frames / session.info.rate)
  replay.result.progress = view.progress
  -- A player who is out of a match of one round has lost, whether or not they watch the rest.
  local own = view.match and view.match.players[view.match.seat or 1]
  if own and (own.place or 1) > 1 and session.info.match.rounds == 1 then
    replay.result.status = "lost"
  end
  ranks.judge(replay.result, session.info, view)
  self.stored = replays.copy(replay)
  self:store(self.stored)
end

--- The game up to where its session stands, complete enough to watch or to share.
---@return luamino.Replay
function Recorder:so_far()
  local time = math.max(self.session.time, -1)
  if self.replay.result and self.replay.time == time then return assert(self.stored) end
  local replay = replays.copy(self.replay)
  replay.time, replay.result = time, nil
  input_log.cut(replay.checks, input_log.count_before(replay.checks, time))
  replays.add_check(replay.checks, self.session, true)
  return replay
end

---@private
---@param message string
---@return luamino.Replay
function Recorder:up_to_error(message)
  self.failure = self.failure or failed.cut(self.replay, self.session, message)
  return self.failure
end

--- Writes the game so far to a file to share, in the background.
---@param path string
---@param on_problem fun(message: string)
function Recorder:export(path, on_problem)
  local ok, replay = fault.catch(self.so_far, self)
  if not ok then replay = self:up_to_error(replay.message) end
  background.add(function()
    local written, problem = fault.catch(function()
      if replay.error then failed.finish(replay) end
      replays.write(path, replay)
    end)
    if not written then on_problem(problem.message) end
  end)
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
  if is_due and self:can_resume() then self:write_journal(JOURNAL_BATCH) end
end

--- Whether so much has happened that the game is not to be thrown away. Not every mode has pieces
--- that lock, or has pieces at all.
---@param view luamino.View? nil if a script's error has stopped it
---@return boolean
function Recorder:is_worth_keeping(view)
  local session = self.session
  if view and (view.pieces > 0 or view.match and view.match.round > 1) then return true end
  if self.replay.marks[#self.replay.marks] == "diverged" then return true end
  local was_played = (session.inputs[#session.inputs - 2] or -1) >= 0
  if not view then return was_played or session.time >= WORTH_KEEPING end
  return was_played and (not view.piece or session.time >= WORTH_KEEPING)
end

--- Ends a game that is still on. One that a script's error has stopped is saved up to the error.
---@private
---@param keep fun(view: luamino.View)
function Recorder:stop(keep)
  if self.ended then return end
  local ok, view = fault.catch(self.session.view, self.session)
  local is_settled = true
  if not ok then
    if self:is_worth_keeping() then self:store(self:up_to_error(view.message)) end
  elseif view.status ~= "playing" then
    is_settled = self:try(self.save, self, view)
  elseif self:is_worth_keeping(view) then
    is_settled = self:try(keep, view)
  end
  self:release(not is_settled)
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

--- Lets the session be collected while its game still waits to be saved. After this, only `outcome`
--- and `replay` may be used.
function Recorder:drop_session()
  self.session = nil
end

--- Forgets the game, as when it goes on in another session with another recorder.
function Recorder:discard()
  self:release(false)
end

return Recorder
