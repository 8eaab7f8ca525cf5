--- Tells of a personal best, and offers to keep a game for later, watch it or export it.
local dialogs = require("ui.screens.play.dialogs")
local results_dialog = require("ui.screens.play.results")
local results_of = require("ui.text.results")
local sharing = require("ui.widgets.sharing")
local strings = require("ui.text.strings")

---@class luamino.SavingFeature
---@field private play luamino.Play
---@field private saving luamino.Saving
---@field private shown luamino.Outcome? what the results were made from
local Saving = {}
Saving.__index = Saving

---@param play luamino.Play
---@return luamino.SavingFeature?
local function new(play)
  return play.game.saving and setmetatable({ play = play, saving = play.game.saving }, Saving)
end

---@param message string
function Saving:not_saved(message)
  self.play.app:warn(strings.get("history.not_saved", { cause = message }))
end

--- A long game may reach the records only after its results have opened.
function Saving:update()
  local play = self.play
  if (play.dialog or {}).name == "results" and self.shown ~= self.saving.recorder.outcome then
    play.dialog = results_dialog(play)
  end
end

---@param rows luamino.Row[]
function Saving:pause_rows(rows)
  local recorder = self.saving.recorder
  if not (recorder:can_resume() and recorder:is_worth_keeping(self.play.view)) then return end
  dialogs.add_button(rows, "history.later", 95, function()
    self.play.is_for_later = true
    self.play.app:pop()
  end)
end

---@param results luamino.Results
function Saving:results(results)
  local recorder = self.saving.recorder
  local app, outcome, replay = self.play.app, recorder.outcome, recorder.replay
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
  if replay.marks[1] and not self.play.request.match then
    local marks = results_of.marks(table.concat(replay.marks, " "))
    remark(strings.get("history.no_record", { marks = marks }))
  end
  -- A match goes on after its player is out, and has no replay until it ends.
  if self.play.state == "running" then return end
  dialogs.add_button(results.rows, "replay.watch", 40, app.push, app, "replay", replay)
  dialogs.add_button(results.rows, "replay.export", 41, sharing.export, app, replay)
end

return { new = new, order = 5 }
