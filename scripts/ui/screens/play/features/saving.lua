--- Records every game, resumes one that was cut short, and tells of a personal best.
---
--- | flag | |
--- |---|---|
--- | `resume` | a `luamino.UnfinishedGame` to go on with |
--- | `take_over` | the session of a replay, to go on from where it stands |
--- | `record` | a file to write the game's replay to |
local Recorder = require("host.records.recorder")
local results_dialog = require("ui.screens.play.results")
local results_of = require("ui.text.results")
local seating = require("host.bots.seating")
local sharing = require("ui.widgets.sharing")
local strings = require("ui.text.strings")
local input_log = require("host.game.input_log")
local widgets = require("ui.widgets")

---@class luamino.SavingFeature
---@field play luamino.Play
---@field recorder luamino.Recorder
---@field is_continued boolean whether the game began before this screen did
---@field private options luamino.RecorderOptions
---@field private resumed luamino.Recorder?
---@field private is_for_later boolean?
---@field private has_written boolean?
---@field private shown luamino.Outcome? what the results were made from
local Saving = {}
Saving.__index = Saving

---@param play luamino.Play
---@return luamino.SavingFeature?
local function new(play)
  if play.flags.replay then return nil end
  local function on_problem(message)
    play.app:warn(strings.get("history.not_saved", { cause = message }))
  end
  local flags = play.flags
  local seated = flags.resume and flags.resume.seating
  if seated then
    flags.bots, flags.second = seated.bots, seated.second
  end
  local options = { on_problem = on_problem, seating = seating.of(flags.bots, flags.second) }
  return setmetatable({ play = play, options = options }, Saving)
end

--- Only the first game of the screen is a continued one; a restart begins afresh.
---@return luamino.Session?
function Saving:session()
  local flags, session = self.play.flags, self.play.flags.take_over
  if flags.resume then
    session, self.resumed = Recorder.resume(flags.resume, self.options)
  end
  flags.resume, flags.take_over, self.is_continued = nil, nil, session ~= nil
  if session then input_log.release_all(session) end
  return session
end

function Saving:start()
  local session = self.play.session
  self.recorder = self.resumed or Recorder.new(session, self.options)
  if self.is_continued and not self.resumed then self.recorder:mark("practice") end
  if self.play.unranked == "reloaded" and session.status ~= "playing" then
    self.recorder:discard()
  end
  self.resumed = nil
end

--- Other features say why a game sets no record, at any time.
---@private
function Saving:take_mark()
  if self.play.unranked then self.recorder:mark(self.play.unranked) end
end

function Saving:update()
  local play = self.play
  self:take_mark()
  if not play.features.named.rewind.is_away then play:guard(self.recorder.update, self.recorder) end
  -- A long game may reach the records only after its results have opened.
  if (play.dialog or {}).name == "results" and self.shown ~= self.recorder.outcome then
    play.dialog = results_dialog(play)
  end
end

--- The game so far, complete enough to watch or to share.
---@return luamino.Replay
function Saving:replay()
  return self.recorder:so_far()
end

--- Writes the file of `--record`. A game that was hardly begun does not replace an earlier one.
---@private
function Saving:write_file()
  local play, recorder = self.play, self.recorder
  local view = not play.session.fault and play.view or nil
  if not play.flags.record then return end
  if self.has_written and play.state ~= "over" and not recorder:is_worth_keeping(view) then
    return
  end
  self.has_written = true
  recorder:export(play.flags.record, function(message)
    play.app:warn(message)
  end)
end

function Saving:finish()
  self:update()
  self:write_file()
end

function Saving:stop()
  local play = self.play
  -- After a hot reload the game goes on in another session, and is recorded there. One that a
  -- script's error stopped is kept as well, unless the new session holds all of it.
  local reloaded = play.features.named.reload.outcome or {}
  if reloaded.session and (reloaded.how == "replayed" or not play.session.fault) then
    return self.recorder:discard()
  end
  self:take_mark()
  play.features.named.rewind:come_back()
  self.recorder[(play.app.done or self.is_for_later) and "suspend" or "quit"](self.recorder)
  if play.state ~= "over" then self:write_file() end
end

---@param rows luamino.Row[]
function Saving:pause_rows(rows)
  if not self.recorder:can_resume() or not self.recorder:is_worth_keeping(self.play.view) then
    return
  end
  local function leave()
    self.is_for_later = true
    self.play.app:pop()
  end
  table.insert(
    rows,
    widgets.button({ label = strings.get("history.later"), order = 95, run = leave })
  )
end

---@param results luamino.Results
function Saving:results(results)
  local app, outcome, replay = self.play.app, self.recorder.outcome, self.recorder.replay
  self.shown = outcome
  local function remark(text)
    results.notes[#results.notes + 1], results.plain_notes[text] = text, true
  end
  local best = outcome and outcome.previous_best
  if outcome and outcome.is_best then
    local key = best and "history.new_best_by" or "history.new_best"
    table.insert(
      results.notes,
      strings.get(key, { before = best and results_of.value(best) or "" })
    )
  elseif best then
    remark(strings.get("history.best_is", { best = results_of.value(best) }))
  end
  if replay.marks[1] and not self.play.setup.match then
    local marks = results_of.marks(table.concat(replay.marks, " "))
    remark(strings.get("history.no_record", { marks = marks }))
  end
  local function watch()
    app:try(app.push, app, "replay", replay)
  end
  local function export()
    sharing.export(app, replay)
  end
  table.insert(
    results.rows,
    widgets.button({ label = strings.get("replay.watch"), order = 40, run = watch })
  )
  table.insert(
    results.rows,
    widgets.button({ label = strings.get("replay.export"), order = 41, run = export })
  )
end

--- First, since saved progress restarts the session that the other features are about to see.
return { new = new, order = 5 }
